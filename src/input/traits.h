#ifndef KMSNAKE_INPUT_TRAITS_H
#define KMSNAKE_INPUT_TRAITS_H

/* Questions about what a node declares. One node often has the traits of several devices. */

#include "kmsnake/input/device.h"

int device_count_keys(const struct device_description *device, unsigned first, unsigned last);

/* An axis with no travel is as good as none. */
bool device_has_axis(const struct device_description *device, unsigned code);

/* A key or a half of an axis; see binding.h. */
bool device_declares(const struct device_description *device, uint16_t control);

bool device_has_multitouch(const struct device_description *device);
bool device_has_arrows(const struct device_description *device);
bool device_has_mouse(const struct device_description *device);
bool device_has_absolute_mouse(const struct device_description *device);

/* Two players' sticks and buttons on one node. */
bool device_is_dual_encoder(const struct device_description *device);

/* The buttons that are numbered rather than named, and how many come before `code`. */
int device_count_joystick_buttons(const struct device_description *device, unsigned before);

#endif
