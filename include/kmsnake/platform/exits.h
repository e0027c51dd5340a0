#ifndef KMSNAKE_PLATFORM_EXITS_H
#define KMSNAKE_PLATFORM_EXITS_H

#include "kmsnake/base/exit_status.h"

struct exits exits_find(void);

#endif
