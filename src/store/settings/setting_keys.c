/* From a key as it was typed to the setting that was meant. */

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "setting_table.h"

#define KEY_SIZE 32 /* more than any key needs */
#define PART_LENGTH_MIN 3

bool setting_find(const char *key, enum setting *setting)
{
	static const char player_1[] = "bind.p1.";
	char shorter[KEY_SIZE];
	if (strncmp(key, player_1, strlen(player_1)) == 0 && !strchr(key + strlen(player_1), '.')) {
		snprintf(shorter, sizeof(shorter), "bind.%.20s", key + strlen(player_1));
		key = shorter;
	}
	for (*setting = 0; *setting < SETTING_COUNT; ++*setting) {
		if (strcmp(setting_key(*setting), key) == 0)
			return true;
	}
	return false;
}

int edit_distance(const char *typed, const char *key)
{
	int length = (int)strlen(key);
	int row[KEY_SIZE] = {0};
	for (int j = 0; j <= length; j++)
		row[j] = j;
	for (int i = 0; typed[i] && i < KEY_SIZE; i++) {
		int diagonal = row[0]++;
		for (int j = 1; j <= length; j++) {
			int replaced = diagonal + (tolower((unsigned char)typed[i]) != key[j - 1]);
			diagonal = row[j];
			row[j] = min_int(replaced, 1 + min_int(row[j], row[j - 1]));
		}
	}
	return row[length];
}

/* A whole part, as "pin" is of "operator_pin", counts for more than any but the smallest slip. */
static int remoteness(const char *typed, const char *key)
{
	int distance = edit_distance(typed, key);
	bool part = strstr(typed, key) || (strlen(typed) >= PART_LENGTH_MIN && strstr(key, typed));
	return part ? min_int(2 * distance, 3) : 2 * distance;
}

bool setting_find_nearest(const char *key, enum setting *nearest)
{
	int least = INT_MAX;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		int distance = remoteness(key, setting_key(setting));
		int length =
			max_int((int)strnlen(key, KEY_SIZE), (int)strlen(setting_key(setting)));
		/* Remoteness counts a slip twice, so this lets half of the letters be wrong. */
		if (distance < least && distance <= length) {
			least = distance;
			*nearest = setting;
		}
	}
	return least != INT_MAX;
}
