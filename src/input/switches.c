#include <string.h>

#include "feed.h"
#include "keymap.h"

/* Contacts bounce for a few milliseconds, and a coin acceptor rests 30 or more between pulses. */
#define COIN_BOUNCE_MS 20

/* A direction that has been closed for longer is jammed, and must not pull the snake back. */
#define STEERS_AGAIN_FOR_MS (10 * SECOND_MS)

#define HORIZONTAL (ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_RIGHT))

static struct held_switch *find_held(struct switches *switches, uint16_t control)
{
	for (int i = 0; i < switches->count; i++) {
		if (switches->held[i].control == control)
			return &switches->held[i];
	}
	return NULL;
}

/* The switch's own record, or else the one that has been quiet longest. */
static struct coin_switch *find_coin(struct switches *switches, uint16_t control)
{
	struct coin_switch *oldest = &switches->coins[0];
	for (int i = 0; i < COIN_SWITCHES_MAX; i++) {
		struct coin_switch *coin = &switches->coins[i];
		if (coin->control == control)
			return coin;
		if (coin->bounces_until < oldest->bounces_until)
			oldest = coin;
	}
	return oldest;
}

static bool is_bouncing(struct feed *feed, uint16_t control)
{
	const struct coin_switch *coin = find_coin(&feed->device->switches, control);
	return coin->control == control && feed->time < coin->bounces_until;
}

/* Somebody types on it, so it is neither a lever nor a panel's button. */
static bool is_desk_key(const struct feed *feed, uint16_t control)
{
	const struct device_description *description = &feed->device->description;
	return description->is_terminal ||
	       (feed->controls->options.keymap.layout == KEY_LAYOUT_DESK && control < BTN_MISC &&
		device_can_type(description));
}

/* Digits stay where they are printed: on AZERTY they would need Shift. */
static uint32_t character_of(const struct device_description *device, uint16_t control)
{
	static const char none[DEVICE_LETTER_KEYS];
	uint32_t by_position = key_character(control);
	if (control >= DEVICE_LETTER_KEYS || memcmp(device->letters, none, sizeof(none)) == 0)
		return by_position;
	bool is_letter = by_position >= 'A' && by_position <= 'Z';
	return by_position && !is_letter ? by_position : (uint32_t)device->letters[control];
}

static struct held_switch closing_switch(struct feed *feed, uint16_t control)
{
	struct switches *switches = &feed->device->switches;
	struct held_switch held = {
		.control = control, .closed_at = feed->time, .is_down = true, .is_new = true};
	if (is_bouncing(feed, control))
		return held;
	held.meaning = keymap_meaning(&feed->controls->options.keymap, feed->device, control);
	held.character = character_of(&feed->device->description, control);
	/* On a cabinet, Ctrl and C are two play buttons. */
	if (held.character == 'C' && is_desk_key(feed, control) &&
	    (find_held(switches, KEY_LEFTCTRL) || find_held(switches, KEY_RIGHTCTRL))) {
		held.meaning.actions |= ACTION_BIT(ACTION_QUIT);
		held.character = 0;
	}
	return held;
}

static unsigned directions_of(const struct held_switch *held)
{
	return held->meaning.actions & ACTION_DIRECTIONS;
}

/* An 8-way lever brushes a diagonal on its way, and the player means where it stays. */
static unsigned other_half_of_diagonal(const struct feed *feed, const struct held_switch *opened)
{
	const struct switches *switches = &feed->device->switches;
	if (!directions_of(opened) || is_desk_key(feed, opened->control))
		return 0;
	unsigned across = directions_of(opened) & HORIZONTAL ? ~HORIZONTAL : HORIZONTAL;
	for (int i = switches->count - 1; i >= 0; i--) {
		const struct held_switch *held = &switches->held[i];
		if (held->is_down && held->is_announced && directions_of(held) & across &&
		    held->meaning.player == opened->meaning.player &&
		    feed->time - held->closed_at <= STEERS_AGAIN_FOR_MS)
			return directions_of(held);
	}
	return 0;
}

static void emit(struct feed *feed, const struct held_switch *held, enum input_kind kind)
{
	unsigned still_closed = kind == INPUT_RELEASE ? other_half_of_diagonal(feed, held) : 0;
	feed_emit(feed, (struct input){.kind = kind,
				       .actions = held->meaning.actions,
				       .player = held->meaning.player,
				       .still_closed = still_closed,
				       .keypad_directions = keymap_keypad_directions(
					       &feed->controls->options.keymap, feed->device,
					       held->control),
				       .control = held->control,
				       .character = held->character});
}

static void drop(struct feed *feed, struct held_switch *held)
{
	struct switches *switches = &feed->device->switches;
	if (held->is_announced)
		emit(feed, held, INPUT_RELEASE);
	switches->count--;
	memmove(held, held + 1, (size_t)(switches->held + switches->count - held) * sizeof(*held));
}

void switches_set(struct feed *feed, uint16_t control, bool is_down)
{
	struct switches *switches = &feed->device->switches;
	struct device_description *description = &feed->device->description;
	struct held_switch *held = find_held(switches, control);
	struct meaning meaning =
		keymap_meaning(&feed->controls->options.keymap, feed->device, control);

	/* It lingers for a direction that a jammed switch says too, but has another job by now. */
	if (held && !held->is_down && is_down && directions_of(held) &&
	    meaning.actions != held->meaning.actions) {
		drop(feed, held);
		held = NULL;
	}

	/* Nobody knows when or why this one closed, so it does nothing until it has opened. */
	bool was_found_closed = control < KEY_CNT && device_key_is_closed(description, control);
	if (was_found_closed) {
		device_set_closed(description, control, is_down);
	} else if (held) {
		held->is_down = is_down;
	} else if (is_down && switches->count < SWITCHES_HELD_MAX) {
		switches->held[switches->count] = closing_switch(feed, control);
		switches->count++;
	}

	if (is_down || !(held || was_found_closed))
		return;
	if (meaning.actions & ACTION_BIT(ACTION_COIN))
		*find_coin(switches, control) =
			(struct coin_switch){control, feed->time + COIN_BOUNCE_MS};
}

struct steering {
	unsigned down, announced;
};

static struct steering steering_of(const struct switches *switches, int player)
{
	struct steering steering = {0};
	for (int i = 0; i < switches->count; i++) {
		const struct held_switch *held = &switches->held[i];
		if (held->meaning.player != player)
			continue;
		steering.down |= held->is_down ? directions_of(held) : 0;
		steering.announced |= held->is_announced ? directions_of(held) : 0;
	}
	return steering;
}

/* A direction stays pressed while any switch says it: some pads send a D-pad press twice, as a
 * button and as the hat. */
static void release_opened(struct feed *feed)
{
	struct switches *switches = &feed->device->switches;
	for (int i = 0; i < switches->count;) {
		struct held_switch *held = &switches->held[i];
		bool lingers =
			held->is_announced &&
			directions_of(held) & steering_of(switches, held->meaning.player).down;
		if (held->is_down || lingers)
			i++;
		else
			drop(feed, held);
	}
}

/* A frame makes one turn at most. Of a diagonal that arrives at once, the turn is the half that
 * lies across the last one; the other half waits until it is alone. */
static struct held_switch *next_turn(struct switches *switches, int player)
{
	unsigned announced = steering_of(switches, player).announced;
	struct held_switch *turn = NULL;
	for (int i = 0; i < switches->count; i++) {
		struct held_switch *held = &switches->held[i];
		unsigned directions = directions_of(held);
		if (held->meaning.player != player || !directions || directions & announced ||
		    (announced && !held->is_new))
			continue;
		if (!turn || (directions_of(turn) != directions &&
			      (bool)(directions & HORIZONTAL) != switches->last_was_horizontal))
			turn = held;
	}
	return turn;
}

static void announce(struct feed *feed, struct held_switch *held, unsigned allowed_actions)
{
	held->meaning.actions &= allowed_actions;
	held->is_announced = true;
	emit(feed, held, INPUT_PRESS);
}

void switches_settle(struct feed *feed, unsigned allowed_actions)
{
	struct switches *switches = &feed->device->switches;
	release_opened(feed);
	for (int player = 0; player < PLAYERS_MAX; player++) {
		struct held_switch *turn = next_turn(switches, player);
		if (turn) {
			announce(feed, turn, allowed_actions);
			switches->last_was_horizontal = directions_of(turn) & HORIZONTAL;
		}
	}
	for (int i = 0; i < switches->count; i++) {
		struct held_switch *held = &switches->held[i];
		if (!held->is_announced && !directions_of(held))
			announce(feed, held, allowed_actions);
		held->is_new = false;
	}
}

void switches_release_all(struct feed *feed)
{
	struct switches *switches = &feed->device->switches;
	for (int i = 0; i < switches->count; i++)
		switches->held[i].is_down = false;
	release_opened(feed);
}
