/* The certificate that a server makes for itself. */
#pragma once

#include "base/error.h"

/*
 * Makes a P-256 key and a self-signed certificate, as PEM, where they are missing. It replaces nothing, and
 * fails rather than make a new key for an old certificate: clients have pinned the old one.
 */
bool certificate_ensure(const char *certificate_path, const char *key_path, Error *error);
