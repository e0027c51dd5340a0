#include "kmsnake/platform/system_fixes.h"

#include <unistd.h>

#include "kmsnake/base/numbers.h"

#define CMDLINE "/boot/firmware/cmdline.txt"
/* Debian writes cmdline.txt and config.txt afresh at each kernel update. */
#define EXTRA_CMDLINE "/etc/default/raspi-extra-cmdline, then run sudo update-initramfs -u"
#define GRUB "GRUB_CMDLINE_LINUX of /etc/default/grub, then run sudo update-grub"
#define ELSEWHERE "the kernel's command line"

/* Raspberry Pi OS comes first, since it has the file that marks Debian too. */
static const struct {
	const char *mark;
	struct system_fixes fixes;
} systems[] = {
	{"/boot/firmware/overlays/vc4-kms-v3d.dtbo",
	 {"put dtoverlay=vc4-kms-v3d, and a panel's own overlay, in /boot/firmware/config.txt, and "
	  "leave no nomodeset in " CMDLINE,
	  CMDLINE}},
	{"/etc/default/raspi-firmware",
	 {"a Pi 5, or a DSI or SPI panel, needs Raspberry Pi OS; for HDMI on an older Pi, leave no "
	  "nomodeset in " EXTRA_CMDLINE,
	  EXTRA_CMDLINE}},
	{"/etc/default/grub",
	 {"install the firmware that sudo dmesg asks for, and leave no nomodeset in " GRUB, GRUB}},
};

static const struct system_fixes otherwise = {
	"load the display's driver, and leave no nomodeset in " ELSEWHERE, ELSEWHERE};

const struct system_fixes *system_fixes(void)
{
	for (int i = 0; i < COUNT_OF(systems); i++) {
		if (access(systems[i].mark, F_OK) == 0)
			return &systems[i].fixes;
	}
	return &otherwise;
}
