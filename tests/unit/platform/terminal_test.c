/* The real binary, played through a real pseudo-terminal. */

#include <criterion/criterion.h>
#include <stdio.h>

#include "kmsnake/platform/loop.h"
#include "support/pty.h"

#define LOGGED_GAME "exec " PTY_GAME " 2>log"

static struct pty pty;

static void finish(void)
{
	pty_finish(&pty);
}

TestSuite(terminal, .fini = finish);

/* A busy machine can stall the game until it pauses. */
static void play_on(const char *what)
{
	static int resumed;
	if (pty_count_in_log(&pty, "screen: paused") > resumed) {
		resumed++;
		pty_type(&pty, "\r");
	}
	pty_wait_for(&pty, what);
}

static void play_until(const char *line)
{
	while (!pty_count_in_log(&pty, line))
		play_on(line);
}

/* Where two ASCII characters stand side by side. */
static bool find_pair(const char *pair, struct point *at)
{
	for (at->y = 0; at->y < 24; at->y++)
		for (at->x = 0; at->x < 79; at->x++)
			if (emulator_cell(&pty.emulator, *at).chars[0] == (uint32_t)pair[0] &&
			    emulator_cell(&pty.emulator, point_moved(*at, DIRECTION_RIGHT, 1))
					    .chars[0] == (uint32_t)pair[1])
				return true;
	return false;
}

/* On a busy machine a turn can come late; with wrap, the snake just goes round again. */
static void steer_until_it_has_eaten(void)
{
	static const char *const heads[DIRECTION_COUNT] = {"/\\", ":>", "\\/", "<:"};
	static const char *const arrows[DIRECTION_COUNT] = {"\033[A", "\033[C", "\033[B", "\033[D"};
	struct point first_food;
	while (!find_pair("()", &first_food))
		pty_wait_for(&pty, "food");
	struct point food;
	struct point head;
	while (!find_pair("()", &food) || point_equal(food, first_food)) {
		for (enum direction facing = 0; facing < DIRECTION_COUNT; facing++) {
			if (!find_pair(heads[facing], &head))
				continue;
			if (direction_is_horizontal(facing) && head.x == first_food.x)
				pty_type(&pty, arrows[first_food.y < head.y ? DIRECTION_UP
									    : DIRECTION_DOWN]);
			else if (!direction_is_horizontal(facing) && head.y == first_food.y)
				pty_type(&pty, arrows[first_food.x < head.x ? DIRECTION_LEFT
									    : DIRECTION_RIGHT]);
		}
		play_on("a meal");
	}
}

Test(terminal, snake_is_steered_to_its_food_and_ctrl_c_keeps_the_score)
{
	pty_start(&pty, LOGGED_GAME " --set wrap=on");
	pty_start_game(&pty);
	play_until("screen: play");
	steer_until_it_has_eaten();
	pty_type(&pty, "\003");
	cr_assert_eq(pty_expect_exit(&pty), 0);
	cr_assert(pty_is_restored(&pty));
	cr_assert_eq(pty_count_in_log(&pty, "cause=abandoned"), 1);
	cr_assert_eq(pty_count_in_log(&pty, "score=0"), 0);
}

Test(terminal, without_utf8_or_colour_it_is_plain_english_and_playable)
{
	pty_start(&pty, "LANG=C NO_COLOR=1 " LOGGED_GAME " --set language=ko");
	pty_start_game(&pty);
	pty_expect(&pty, "====:>");
	play_until("cause=wall");
	pty_expect(&pty, "Game over");
	pty_expect(&pty, "====xxX");
	cr_assert_not(pty.saw_non_ascii);
	cr_assert_not(pty.saw_colour);
}

Test(terminal, linux_console_gets_no_characters_that_its_font_may_lack)
{
	pty_start(&pty, "TERM=linux LANG=ko_KR.UTF-8 " LOGGED_GAME);
	pty_start_game(&pty);
	cr_assert_not(pty.saw_non_ascii);
}

Test(terminal, korean_is_shown_and_its_input_method_steers)
{
	pty_start(&pty, "LANG=ko_KR.UTF-8 " LOGGED_GAME);
	pty_expect(&pty, "시작하기");
	cr_assert(pty.saw_non_ascii && pty.saw_colour);
	pty_type(&pty, "\rㅈㅁㄴㅇ");
	pty_expect_log(&pty,
		       "input: terminal: up\ninput: terminal: left\n"
		       "input: terminal: down\ninput: terminal: right\n",
		       1);
	pty_expect(&pty, "점수");
}

Test(terminal, accents_are_shown_and_take_one_column)
{
	pty_start(&pty, "LANG=fr_CA.UTF-8 " LOGGED_GAME);
	pty_expect(&pty, "Réglages");
	pty_expect(&pty, "Français");
}

Test(terminal, small_window_pauses_and_says_so_and_a_larger_one_is_filled)
{
	pty_start(&pty, LOGGED_GAME " --set wrap=on");
	pty_start_game(&pty);
	pty_resize(&pty, 79, 24);
	pty_expect(&pty, "80");
	pty_expect_log(&pty, "screen: paused", 1);
	pty_resize(&pty, 1, 1);
	pty_resize(&pty, 132, 43);
	pty_expect(&pty, "Resume");
	while (!emulator_has_paper(&pty.emulator, (struct point){131, 42}))
		pty_wait_for(&pty, "the last cell");
	cr_assert_eq(pty_count_in_log(&pty, "screen: countdown"), 1);
}

Test(terminal, losing_the_focus_pauses)
{
	pty_start(&pty, LOGGED_GAME " --set wrap=on");
	pty_start_game(&pty);
	vterm_state_focus_out(vterm_obtain_state(pty.emulator.vterm));
	pty_expect(&pty, "Resume");
}

Test(terminal, log_waits_until_the_game_is_off_the_screen)
{
	pty_start(&pty, "echo before; exec " PTY_GAME);
	pty_start_game(&pty);
	cr_assert_not(pty_shows(&pty, "screen:"));
	pty_type(&pty, "\003");
	pty_expect_exit(&pty);
	cr_assert(pty_shows(&pty, "before"));
	cr_assert(pty_shows(&pty, "first frame: terminal 80x24"));
	cr_assert(pty_shows(&pty, "screen: countdown"));
}

Test(terminal, terminal_that_reads_nothing_holds_up_neither_game_nor_exit)
{
	pty_start(&pty, "COLORTERM=truecolor " LOGGED_GAME);
	pty_start_game(&pty);
	pty.stalled = true;
	pty_resize(&pty, 500, 160);
	play_until("cause=wall");
	pty_type(&pty, "\003");
	cr_assert_eq(pty_expect_exit(&pty), 0);
	cr_assert(pty_is_restored(&pty));
}

/* ALSA's file plug-in opens its file, and a pipe with no reader never opens. */
Test(terminal, sound_device_that_hangs_holds_up_neither_game_nor_exit)
{
	pty_start(&pty, "mkfifo pipe; " LOGGED_GAME " --set audio=file:pipe,raw");
	pty_start_game(&pty);
	play_until("screen: play");
	pty_type(&pty, "\003");
	cr_assert_eq(pty_expect_exit(&pty), 0);
	cr_assert_eq(pty_count_in_log(&pty, "kmsnake: "), 0);
}

Test(terminal, sound_device_that_is_missing_is_blamed_once)
{
	pty_start(&pty, LOGGED_GAME " --set audio=missing");
	pty_start_game(&pty);
	pty_expect_log(&pty, "no sound from audio = missing", 1);
	play_until("cause=wall");
	cr_assert_eq(pty_count_in_log(&pty, "no sound"), 1);
	cr_assert_eq(pty_count_in_log(&pty, "ALSA"), 0);
}

Test(terminal, gnu_screen_gets_256_colours_and_tmux_gets_them_all)
{
	static const struct {
		const char *environment;
		bool has_all;
	} cases[] = {
		{"TERM=screen", false},
		{"TERM=screen.xterm-256color STY=1.pts-0.host", false},
		{"TERM=xterm-256color STY=1.pts-0.host", false},
		{"TERM=screen-256color TMUX=/tmp/tmux,1,0 STY=1.pts-0.host", false},
		{"TERM=screen-256color TMUX=/tmp/tmux,1,0", true},
		{"TERM=tmux-256color", true},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		char command[256];
		snprintf(command, sizeof(command), "COLORTERM=truecolor %s " LOGGED_GAME,
			 cases[i].environment);
		pty_start(&pty, command);
		pty_expect(&pty, "Start");
		VTermColor paper = emulator_cell(&pty.emulator, (struct point){0, 0}).bg;
		cr_expect(cases[i].has_all
				  ? VTERM_COLOR_IS_RGB(&paper)
				  : VTERM_COLOR_IS_INDEXED(&paper) && paper.indexed.idx >= 16,
			  "%s", cases[i].environment);
		pty_finish(&pty);
	}
	pty = (struct pty){0};
}

Test(terminal, the_keypads_digits_steer_in_play_but_for_one_that_is_the_coin)
{
	pty_start(&pty, LOGGED_GAME " --set wrap=on --set bind.coin=KEY_6");
	pty_start_game(&pty);
	pty_type(&pty, "8426");
	pty_expect_log(&pty,
		       "input: terminal: up\ninput: terminal: left\n"
		       "input: terminal: down\ninput: terminal: coin\n",
		       1);
}

#define XOFF "\023"
#define XON "\021"

static void let_pass(int milliseconds)
{
	for (int64_t end = clock_now() + milliseconds; clock_now() < end;)
		pty_wait_for(&pty, "time to pass");
}

Test(terminal, xoff_stops_the_picture_and_holds_the_game_and_xon_redraws_it_all)
{
	pty_start(&pty, LOGGED_GAME " --set wrap=on");
	pty_start_game(&pty);
	play_until("screen: play");
	int countdowns = pty_count_in_log(&pty, "screen: countdown");
	pty_type(&pty, XOFF);
	pty_expect_log(&pty, "screen: paused", countdowns);
	let_pass(500);
	vterm_input_write(pty.emulator.vterm, "\033[2J\033[Htorn", 11);
	pty_type(&pty, "\r");
	pty_expect_log(&pty, "input: terminal: confirm", countdowns + 1);
	let_pass(200);
	cr_assert_not(pty_shows(&pty, "Resume"));
	cr_assert_eq(pty_count_in_log(&pty, "screen: countdown"), countdowns);

	pty_type(&pty, XON);
	pty_expect(&pty, "Resume");
	pty_expect(&pty, "Score");
	while (pty_shows(&pty, "torn"))
		pty_wait_for(&pty, "the redraw");
	pty_type(&pty, "\r");
	pty_expect_log(&pty, "screen: countdown", countdowns + 1);
}

Test(terminal, a_line_with_no_flow_control_is_left_without_it)
{
	pty_start(&pty, "stty -ixon; " LOGGED_GAME);
	pty_expect(&pty, "Start");
	pty_type(&pty, XOFF);
	pty_start_game(&pty);
	struct termios line;
	cr_assert(tcgetattr(pty.master, &line) == 0 && !(line.c_iflag & IXON));
}

Test(terminal, ctrl_c_after_xoff_gives_the_terminal_back)
{
	pty_start(&pty, LOGGED_GAME);
	pty_expect(&pty, "Start");
	pty_type(&pty, XOFF "\003");
	cr_assert_eq(pty_expect_exit(&pty), 0);
	cr_assert(pty_is_restored(&pty));
}
