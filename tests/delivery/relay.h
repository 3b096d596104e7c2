/* Passes TCP connections on to a port of loopback, as a router does, and can forget them, as one does too. */
#pragma once

typedef struct Relay Relay;

Relay *relay_start(int target_port);
void relay_stop(Relay *relay);
int relay_port(const Relay *relay);

/* The connections that are open now stay so, but carry nothing more. New ones work. */
void relay_forget(Relay *relay);
