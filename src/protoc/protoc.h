/* throng-protoc: message code from an XML schema. */
#pragma once

/* Returns the exit status. */
int protoc_main(int argc, char **argv);
