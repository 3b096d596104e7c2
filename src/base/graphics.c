#include "base/graphics.h"

#include <glob.h>
#include <stddef.h>

bool graphics_may_be_accelerated(void)
{
    /* The devices of the kernel's own drivers, of NVIDIA's, and of Windows's under WSL. */
    glob_t found;
    bool any = glob("/dev/{dri/renderD*,nvidiactl,dxg}", GLOB_BRACE | GLOB_NOSORT, NULL, &found) == 0;
    globfree(&found);
    return any;
}
