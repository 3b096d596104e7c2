#include "net/address.h"

#include "base/text.h"

#include <stdio.h>

#define DIGITS "0123456789"

static bool is_made_of(const char *text, const char *characters)
{
    return text[0] && strspn(text, characters) == strlen(text);
}

/* Cuts `text` into its host and its port, which is NULL where there is none. */
static bool split(char *text, char **host, char **port)
{
    *host = text;
    char *colon = strchr(text, ':');
    if (text[0] == '[') {
        char *bracket = strchr(text, ']');
        if (!bracket || (bracket[1] && bracket[1] != ':'))
            return false;
        *host = text + 1;
        *bracket = '\0';
        colon = bracket[1] ? bracket + 1 : NULL;
    }
    *port = colon ? colon + 1 : NULL;
    if (colon)
        *colon = '\0';
    return true;
}

static bool parse_in_place(char *text, Address *address, Error *error)
{
    text_make_lower_case(text);
    *address = (Address){.port = WORLD_DEFAULT_PORT, .is_plain = text_starts_with(text, "tcp://")};
    if (address->is_plain || text_starts_with(text, "tls://"))
        text += strlen("tcp://");
    if (strstr(text, "://"))
        return error_set(error, "a world is HOST:PORT, not a URL");

    char *host, *port;
    if (!split(text, &host, &port) || (port && strchr(port, ':')))
        return error_set(error, "expected HOST:PORT, or [ADDRESS]:PORT for IPv6");
    if (!is_made_of(host, "abcdefghijklmnopqrstuvwxyz" DIGITS ".-_:%") || host[0] == '.' ||
        !text_set(address->host, sizeof address->host, host))
        return error_set(error, "the host is neither a name nor an address");

    int64_t number = address->port;
    if (port && !(is_made_of(port, DIGITS) && text_to_integer(port, 1, UINT16_MAX, &number)))
        return error_set(error, "the port must be from 1 to 65535");
    address->port = (int)number;
    return true;
}

bool address_parse(const char *text, Address *address, Error *error)
{
    char *copy = text_copy(text);
    bool valid = parse_in_place(text_trim(copy), address, error);
    free(copy);
    return valid || error_prefix(error, "world \"%.100s\"", text);
}

AddressText address_to_text(const Address *address)
{
    AddressText out;
    bool is_ipv6 = strchr(address->host, ':');
    snprintf(out.text, sizeof out.text, "%s%s%s%s:%d", address->is_plain ? "tcp://" : "", is_ipv6 ? "[" : "",
             address->host, is_ipv6 ? "]" : "", address->port);
    return out;
}
