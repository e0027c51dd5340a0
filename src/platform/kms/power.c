/* A connector's DPMS property turns its signal off and on, while the mode and the framebuffer stay
 * set. A monitor goes to standby when the signal stops. This file uses that for `sleep_screen =
 * power-down`. The card stays open meanwhile, or the kernel would bring its console back. */

#include <string.h>

#include "kms.h"
#include "objects.h"

/* Power goes off only once the last scene, which is black, has reached the screen. A panel that
 * ignores DPMS is then at least black. */
static bool is_settled(const struct kms *kms)
{
	return kms_has_display(kms) && kms->scanout.lit && !kms->scanout.flip_pending &&
	       !kms->pacer.stale;
}

static void power_down(struct kms *kms)
{
	const struct kms_output *output = &kms->found.output;
	int error = output_set_power(kms->found.card.fd, output->connector_id, false);
	spare_outputs_set_power(&kms->spares, false);
	kms->powered_down = true;
	if (error < 0)
		log_problem("cannot power %s down (%s): it stays black", output->name,
			    strerror(-error));
}

static void power_up(struct kms *kms, int64_t now)
{
	int error = output_set_power(kms->found.card.fd, kms->found.output.connector_id, true);
	spare_outputs_set_power(&kms->spares, true);
	kms->powered_down = false;
	kms->pacer.stale = true;
	if (error < 0)
		display_failed(kms, error, now);
}

void kms_set_power(struct kms *kms, bool on, int64_t now)
{
	if (on && kms->powered_down)
		power_up(kms, now);
	else if (!on && !kms->powered_down && is_settled(kms))
		power_down(kms);
}
