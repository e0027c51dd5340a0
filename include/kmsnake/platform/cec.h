#ifndef KMSNAKE_PLATFORM_CEC_H
#define KMSNAKE_PLATFORM_CEC_H

/* A television's remote, over HDMI-CEC. Its keys arrive on an evdev node, like any others. */

#include "kmsnake/platform/hotplug.h"

/* Makes a playback device of every adapter that nobody has configured, now and as they come. It
 * never waits for the bus, and leaves nothing open. */
void cec_start(struct hotplug *hotplug);

#endif
