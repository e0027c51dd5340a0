#include <glob.h>
#include <unistd.h>

#include "cli/doctor.h"
#include "kmsnake/platform/alsa.h"

/* ALSA leaves out the cards that it may not open, so the nodes are looked at directly. */
static bool check_permission(struct doctor *doctor)
{
	glob_t nodes;
	if (glob("/dev/snd/controlC*", 0, NULL, &nodes) != 0)
		return true;
	const char *node = nodes.gl_pathv[0];
	bool allowed = access(node, R_OK | W_OK) == 0;
	if (!allowed && doctor->system) {
		doctor_service_denied(doctor, node, "audio");
	} else if (!allowed) {
		doctor_problem(doctor, "cannot open %s: permission denied", node);
		doctor_fix("join the \"audio\" group and log in again: "
			   "sudo usermod -aG audio $USER");
	}
	globfree(&nodes);
	return allowed;
}

static void list_cards(void)
{
	static const char *const kinds[] = {
		[SOUND_CARD_USB] = "USB",
		[SOUND_CARD_ADDED] = "an added card",
		[SOUND_CARD_HDMI] = "HDMI, used while the game is on that port",
		[SOUND_CARD_JACK] = "the jack",
		[SOUND_CARD_BEEPER] = "a beeper, used only if named",
	};
	struct sound_cards cards = alsa_find_cards();
	for (int i = 0; i < cards.count; i++) {
		char name[ALSA_NAME_SIZE];
		alsa_device_name(&cards.list[i], name);
		doctor_note("%s: %s (%s)", name, cards.list[i].name,
			    cards.list[i].display_is_mute
				    ? "HDMI, used last: its display lists no sound"
				    : kinds[sound_card_kind(&cards.list[i])]);
	}
	if (cards.count == 0)
		doctor_note("no sound card; the game plays without one");
}

static void check_device(struct doctor *doctor, const char *name)
{
	snd_pcm_t *pcm;
	int error = alsa_open(&pcm, name);
	if (error == 0) {
		snd_pcm_close(pcm);
		doctor_note("audio = %s: it opens", name);
	} else if (error == -EBUSY) {
		doctor_note("audio = %s: in use, by the game or another program", name);
	} else {
		doctor_problem(doctor, "audio = %s does not open: %s", name, alsa_reason(error));
		doctor_fix("set audio = auto, or a name that this section lists");
	}
}

void doctor_check_sound(struct doctor *doctor)
{
	const struct setting_value *audio = settings_get(doctor->settings, SETTING_AUDIO);
	doctor_section("Sound");
	if (audio->number == AUDIO_OFF) {
		doctor_note("audio = off");
		return;
	}
	if (settings_number(doctor->settings, SETTING_VOLUME) == 0)
		doctor_note("volume = 0: nothing will be heard");
	if (!check_permission(doctor))
		return;
	list_cards();
	if (audio->number == AUDIO_AUTO)
		doctor_note("audio = auto takes USB or an added card, else HDMI, else the jack");
	else
		check_device(doctor, audio->text);
}
