#ifndef KMSNAKE_INPUT_TAUGHT_H
#define KMSNAKE_INPUT_TAUGHT_H

/* Which plugged-in device each binding that names one means. */

#include "kmsnake/input/controls.h"

/* Gives a device that has just been described its port. */
void taught_assign_port(struct controls *controls, struct plugged_device *device, bool is_new);

/* After any change of devices or bindings. */
void taught_match(struct controls *controls);

struct device_ref taught_ref(const struct controls *controls, const struct plugged_device *device);

bool taught_is_on(const struct taught_control *taught, const struct plugged_device *device);

#endif
