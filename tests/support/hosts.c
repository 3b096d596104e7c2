#include "support/hosts.h"

#include "base/array.h"
#include "base/fs.h"
#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

/*
 * The socket stays bound, but never listens, until the test program ends. So the system gives the port to
 * nobody else, while a server that sets SO_REUSEADDR, as all do, can still take it, also after a restart.
 */
int port_free(void)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(holder, (struct sockaddr *)&address, size), 0);
    assert_int_equal(setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)), 0);
    assert_int_equal(getsockname(holder, (struct sockaddr *)&address, &size), 0);
    return ntohs(address.sin_port);
}

int port_connect(int port)
{
    struct sockaddr_in address = loopback(port);
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

bool port_is_open(int port)
{
    int probe = port_connect(port);
    return probe >= 0 && close(probe) == 0;
}

static ShortText text_of_port(int port)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, "%d", port);
    return text;
}

static WebHost start(int port, const char *const *arguments)
{
    WebHost host = {.process = process_start(arguments), .port = port};
    snprintf(host.url, sizeof host.url, "http://127.0.0.1:%d/", port);
    wait_until(port_is_open(port) || !process_is_running(host.process));
    if (!process_is_running(host.process))
        fail_msg("%s did not start:\n%s", arguments[0], process_errors(host.process));
    return host;
}

WebHost web_host_throng(const char *folder, const char *const *options)
{
    int port = port_free();
    ShortText port_text = text_of_port(port);
    const char *program = THRONG_BIN "/throng-res";
    const char *arguments[32] = {program, "serve", folder, "--port", port_text.text};
    for (size_t count = 5; options && *options && count + 1 < COUNT_OF(arguments); count++)
        arguments[count] = *options++;
    return start(port, arguments);
}

WebHost web_host_python(const char *folder)
{
    int port = port_free();
    ShortText port_text = text_of_port(port);
    return start(port, ARGS("python3", "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder,
                            port_text.text));
}

WebHost web_host_nginx(const char *folder, const char *directives)
{
    int port = port_free();
    const char *prefix = scratch_path("nginx-%d", port);
    char *config = text_format("daemon off; master_process off; pid nginx.pid; error_log stderr;\n"
                               "events {}\n"
                               "http {\n"
                               "  access_log \"%s.log\";\n"
                               "  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;\n"
                               "  uwsgi_temp_path temp; scgi_temp_path temp;\n"
                               "  server { listen 127.0.0.1:%d; root \"%s\"; %s }\n"
                               "}\n",
                               prefix, port, folder, directives ? directives : "");
    Error error;
    assert_ok(fs_write(scratch_path("nginx-%d/nginx.conf", port), span_of_text(config), 0, &error), error);
    free(config);
    return start(port, ARGS("/usr/sbin/nginx", "-e", "stderr", "-p", prefix, "-c", "nginx.conf"));
}

void web_host_stop(WebHost *host)
{
    process_stop(host->process, SIGTERM);
}
