#ifndef KMSNAKE_APP_APP_STATE_H
#define KMSNAKE_APP_APP_STATE_H

#include "kmsnake/base/display_facts.h"

#define APP_LOG_LINES 64

struct app {
	int unused;
};

#endif
