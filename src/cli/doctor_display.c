#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/doctor.h"
#include "kmsnake/platform/kms_search.h"
#include "kmsnake/platform/service_user.h"

#define SIZES_A_LINE 6

static void describe_card(const struct kms_card *card)
{
	if (card->fd < 0)
		doctor_note("%s: %s", card->path, strerror(-card->fd));
	else
		doctor_note("%s: %s%s", card->path, card->driver,
			    card->can_display ? "" : ", which has no outputs");
}

static bool size_came_before(const struct kms_output *output, int index)
{
	for (int i = 0; i < index; i++)
		if (point_equal(kms_mode_size(&output->modes[i]),
				kms_mode_size(&output->modes[index])))
			return true;
	return false;
}

/* As the `mode` setting spells them. */
static void list_sizes(const struct kms_output *output)
{
	char line[SIZES_A_LINE * sizeof(" 65535x65535")];
	size_t length = 0;
	int count = 0;
	for (int i = 0; i < output->mode_count; i++) {
		const drmModeModeInfo *mode = &output->modes[i];
		if (!size_came_before(output, i)) {
			length += (size_t)snprintf(line + length, sizeof(line) - length, " %dx%d",
						   mode->hdisplay, mode->vdisplay);
			count++;
		}
		if (count == SIZES_A_LINE || (count > 0 && i == output->mode_count - 1)) {
			doctor_note("   %s", line);
			length = 0;
			count = 0;
		}
	}
}

static void describe_output(const struct kms_output *output)
{
	if (output->unusable) {
		doctor_note("  %s: %s", output->name, output->unusable);
		return;
	}
	doctor_note("  %s: %s, with these modes:", output->name,
		    output->connected ? "connected" : "cannot tell what is plugged in");
	list_sizes(output);
}

static void describe_choice(struct doctor *doctor, const struct kms_output *output,
			    const drmModeModeInfo *mode, const struct kms_preference *preference)
{
	static const char *const sources[] = {
		[KMS_ROTATION_OF_PANEL] = "the panel asks",
		[KMS_ROTATION_OF_PLANE] = "the plane, as the console left it, asks",
		[KMS_ROTATION_OF_CONSOLE] = "the console asks",
	};
	doctor_note("the game takes %s at %dx%d, %u Hz", output->name, mode->hdisplay,
		    mode->vdisplay, mode->vrefresh);
	if (output->rotation)
		doctor_note("%s for its picture to be turned by %d degrees",
			    sources[output->rotation_source], output->rotation);
	if (!kms_offers_mode(output, preference)) {
		doctor_problem(doctor, "%s has no mode %dx%d", output->name, preference->size.x,
			       preference->size.y);
		doctor_fix("set mode = auto, or one of the modes above");
	}
}

/* While the card is ours, its driver can be asked. */
static void describe_free_card(struct doctor *doctor, const struct kms_output *output, int accepted,
			       int refusal, const struct kms_preference *preference)
{
	const drmModeModeInfo *mode = &output->modes[max_int(0, accepted)];
	describe_choice(doctor, output, mode, preference);
	if (accepted > 0)
		doctor_diagnosis(doctor, kms_diagnose_refusal(output, mode, refusal));
}

/* While the service has it, what it shows is the answer. */
static void describe_service(struct doctor *doctor, const struct kms_output *output,
			     const struct kms_preference *preference)
{
	const drmModeModeInfo *first = &output->modes[0];
	const drmModeModeInfo *mode = first;
	for (int i = output->mode_count - 1; i >= 0; i--)
		if (point_equal(kms_mode_size(&output->modes[i]), output->shown))
			mode = &output->modes[i];
	describe_choice(doctor, output, mode, preference);
	if (mode != first) {
		doctor_problem(
			doctor,
			"%s should be at %dx%d: the driver refused that, or the settings have changed",
			output->name, first->hdisplay, first->vdisplay);
		doctor_fix(
			"sudo systemctl restart kmsnake; journalctl -u kmsnake then gives any refusal");
	}
}

static void name_process(long pid, const char *card)
{
	char path[32];
	char name[32] = "";
	snprintf(path, sizeof(path), "/proc/%ld/comm", pid);
	FILE *file = fopen(path, "re");
	if (!file)
		return;
	if (fscanf(file, "%31[^\n]", name) == 1)
		doctor_note("%s (process %ld) has %s open", name, pid, card);
	fclose(file);
}

/* Only root sees the descriptors of other users. */
static void name_holders(const char *card)
{
	glob_t links;
	if (glob("/proc/[0-9]*/fd/*", 0, NULL, &links) != 0)
		return;
	long named = 0;
	for (size_t i = 0; i < links.gl_pathc; i++) {
		char target[KMS_PATH_SIZE] = "";
		long pid = strtol(links.gl_pathv[i] + strlen("/proc/"), NULL, 10);
		if (pid != named && readlink(links.gl_pathv[i], target, sizeof(target) - 1) > 0 &&
		    strcmp(target, card) == 0) {
			name_process(pid, card);
			named = pid;
		}
	}
	globfree(&links);
}

/* systemd makes this directory for as long as the unit runs. */
static bool service_is_running(void)
{
	return access("/sys/fs/cgroup/system.slice/kmsnake.service", F_OK) == 0;
}

static void explain(struct doctor *doctor, const struct kms_search_result *found,
		    const struct kms_preference *preference)
{
	struct diagnosis diagnosis = kms_diagnose(found, preference);
	if (found->status == KMS_HELD)
		service_user_look_as_root(name_holders, found->card.path);
	if (found->status == KMS_NO_PERMISSION && doctor->system) {
		doctor_service_denied(doctor, found->card.path, "video");
	} else if (found->status == KMS_HELD && service_is_running() && doctor->system) {
		doctor_note("%s is in use, and the service is running", found->card.path);
		describe_service(doctor, &found->output, preference);
	} else {
		doctor_problem(doctor, "%s", diagnosis.cause);
		if (found->status == KMS_HELD && service_is_running())
			doctor_fix("the kmsnake service is running: check that with "
				   "--system, or stop it: sudo systemctl stop kmsnake");
		else
			doctor_fix("%s", diagnosis.fix);
	}
}

void doctor_check_display(struct doctor *doctor)
{
	doctor_section("Display");
	struct kms_preference preference = kms_preference_of(doctor->settings);
	struct kms_search_result found;
	kms_search(&found, &preference,
		   &(struct kms_observer){.card = describe_card, .output = describe_output});
	int refusal = 0;
	int accepted = found.status == KMS_FINE ? kms_first_accepted_mode(&found, &refusal) : -1;
	if (found.status == KMS_FINE)
		close(found.card.fd);
	if (doctor_check_framebuffers(doctor, kms_found_no_display(found.status)))
		return;
	if (found.status == KMS_FINE)
		describe_free_card(doctor, &found.output, accepted, refusal, &preference);
	else
		explain(doctor, &found, &preference);
}
