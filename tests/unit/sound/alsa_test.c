#include <criterion/criterion.h>
#include <errno.h>

#include "kmsnake/platform/alsa.h"

Test(alsa, the_error_of_a_monitor_with_no_sound_has_words)
{
	cr_assert_str_eq(alsa_reason(-524), "nothing that takes sound is connected to that port");
	cr_assert_str_eq(alsa_reason(-EBUSY), "Device or resource busy");
}
