/* sound_probe: the game's sound thread, told of connectors that QEMU does not have.
 * Each line of standard input names one, and plays the test tone there. */

#include <stdio.h>

#include "kmsnake/sound/mixer.h"
#include "platform/audio/audio_player.h"

int main(void)
{
	int outcome_fd;
	struct audio_player *player = audio_player_start(&outcome_fd);
	if (!player)
		return 1;
	struct audio_request request = {
		.route.choice = AUDIO_AUTO,
		.cues = CUE_BIT(CUE_TEST_TONE),
		.volume = VOLUME_MAX,
	};
	while (scanf("%31s", request.route.connector) == 1)
		audio_player_ask(player, &request);
	audio_player_stop(player);
	return 0;
}
