/* The art that is in the repository. */
#pragma once

#define ASSETS THRONG_SOURCE "/assets"
#define STARTER ASSETS "/starter"
