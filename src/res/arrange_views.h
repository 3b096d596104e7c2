/* The directions of an intake. */
#pragma once

#include "res/arrange.h"

/*
 * Sets each take's `pose.compass` to one of a circle's equal sectors, clockwise from north, and returns how
 * many those are: eight, unless the directions are numbered to some other count. 0 on failure.
 */
int arrange_views(Intake *intake, const ArrangeDesc *desc, Error *error);
