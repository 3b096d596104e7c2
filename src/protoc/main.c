#include "protoc/protoc.h"

int main(int argc, char **argv)
{
    return protoc_main(argc, argv);
}
