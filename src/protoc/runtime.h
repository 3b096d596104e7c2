/* The text of the files in runtime/, which the build embeds so that the generator needs nothing beside it. */
#pragma once

extern const char RUNTIME_C[], RUNTIME_JAVA[], RUNTIME_CSHARP[];
