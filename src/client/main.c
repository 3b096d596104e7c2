#include "base/system.h"
#include "client/client.h"

int main(int argc, char **argv)
{
    system_catch_signals();
    int status;
    Client *client = client_create(argc, argv, &status);
    if (!client)
        return status;
    while (client_step(client))
        continue;
    return client_destroy(client);
}
