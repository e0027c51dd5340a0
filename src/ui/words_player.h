/* What players read: WORD(name, English). words.h includes this. To add or change a text:
 *
 * 1. Write its line here, or in words_operator.h. "{}" is a gap. There are no plural forms: write
 *    "Lives {}", or have one text for 1 and another for more. If the text is ambiguous or must be
 *    short, put a comment for the translators above it, like those below.
 * 2. Run `make po`. It adds the entry to the files in po/, and drops the entries of dead texts.
 * 3. Fill in its msgstr: in ko.po, and for a player's text in the others too. Delete any "#, fuzzy"
 *    line above it, or the English is shown. `make test` names what is missing. */
/* clang-format off */

/* TRANSLATORS: The game's name. A terminal draws it large only if it is all of A to Z. */
WORD(SNAKE, "SNAKE")
/* TRANSLATORS: One line under the name. Short. */
WORD(GOAL, "Eat, grow, and don't crash")
/* TRANSLATORS: A button that starts a game. */
WORD(START, "Start")
WORD(TWO_PLAYERS, "Versus")
/* TRANSLATORS: A button of half width, as are the next three. At most about 12 letters. */
WORD(SCORES, "Scores")
WORD(HOW_TO_PLAY, "How to play")
WORD(SETTINGS, "Settings")
WORD(QUIT, "Quit")
/* TRANSLATORS: A button: go back. Short. */
WORD(BACK, "Back")
/* TRANSLATORS: A button, and a key of the letter pad. At most about 7 letters. */
WORD(DONE, "Done")
/* TRANSLATORS: A key of the letter pad. At most about 7 letters. */
WORD(ERASE, "Erase")
/* TRANSLATORS: Page 2 of 5. */
WORD(PAGE, "{} / {}")
/* TRANSLATORS: Stands between two phrases. Keep it as it is. */
WORD(BETWEEN, " · ")
/* TRANSLATORS: Ends a text that was cut. Keep it as it is. */
WORD(ELLIPSIS, "…")

WORD(RULES, "Rules")
/* TRANSLATORS: Rules under which the snake speeds up. At most about 9 letters. */
WORD(RULES_CLASSIC, "Classic")
/* TRANSLATORS: Rules under which the speed stays the same. At most about 9 letters. */
WORD(RULES_STEADY, "Steady")
WORD(RULES_EASY, "Easy")
WORD(RULES_MAZE, "Maze")
/* TRANSLATORS: An option: the snake leaves by one edge and comes in at the other. Short. Do
 * not say "no walls": a maze keeps its own. */
WORD(WRAP, "Wrap")
WORD(LANGUAGE, "Language")
/* TRANSLATORS: Not the word "English", but the name of your language, in itself. */
WORD(THIS_LANGUAGE, "English")
/* TRANSLATORS: Never shown. Other names that the setting takes for your language, with spaces
 * between them: its English name, and its own without accents. */
WORD(THIS_LANGUAGE_ALSO, "English")
/* TRANSLATORS: The value of an option such as WRAP. */
WORD(ON, "On")
WORD(OFF, "Off")
/* TRANSLATORS: These explain the selected option, in one line. At most about 42 letters. */
WORD(ABOUT_CLASSIC, "Classic gets faster with every five apples")
WORD(ABOUT_STEADY, "Steady keeps one speed to the end")
WORD(ABOUT_EASY, "Easy is slow, and waits before a crash")
WORD(ABOUT_MAZE, "Clear maze after maze, with three lives")
WORD(ABOUT_WRAP, "Leave by one edge, come in at the other")
WORD(ABOUT_WALLS, "Keep off the walls")
WORD(ABOUT_LANGUAGE, "Choose your language")

/* TRANSLATORS: Over a number beside the board, as are the next two. At most about 8 letters. */
WORD(SCORE, "Score")
/* TRANSLATORS: The best score. */
WORD(BEST, "Best")
/* TRANSLATORS: The best score of the day. Where it does not fit, TODAY takes its place. */
WORD(TODAYS_BEST, "Today's best")
WORD(TODAY, "Today")
/* TRANSLATORS: The snake's length. */
WORD(LENGTH, "Length")
/* TRANSLATORS: How fast the snake is, from 1 to 11. Short. */
WORD(SPEED, "Speed {}")
/* TRANSLATORS: A button, and the name of a control. */
WORD(PAUSE, "Pause")
WORD(PAUSED, "Paused")
/* TRANSLATORS: On a kiosk a game has three pauses. The number is from 0 to 3. */
WORD(PAUSES_LEFT, "Pauses left: {}")
WORD(NO_PAUSES_LEFT, "No more pauses")
WORD(RESUME, "Resume")
/* TRANSLATORS: A button: give this game up, and start another. */
WORD(RESTART, "Restart")
/* TRANSLATORS: A button that leads to the title screen. */
WORD(TITLE, "Menu")
WORD(PLAY_AGAIN, "Play again")
WORD(GAME_OVER, "Game over")
WORD(YOU_WIN, "You win!")
WORD(YOU_HIT_WALL, "You hit the wall")
WORD(YOU_HIT_SELF, "You ran into yourself")
WORD(YOU_FILLED_BOARD, "You filled the board")
WORD(NEW_BEST, "New best!")
/* TRANSLATORS: Takes the place of NEW_BEST where that does not fit. At most about 8 letters. */
WORD(NEW_BEST_SHORT, "Best!")
WORD(BEST_TODAY, "Best today!")
/* TRANSLATORS: The place that a score has earned, from 1 to 10. */
WORD(PLACE, "No. {} in the top ten")
/* TRANSLATORS: After a crash, when the board has gone back to where the snake could still have
 * escaped. The number is from 2 to 128. */
WORD(WAY_OUT, "There was a way out {} moves earlier")
WORD(WAY_OUT_ONE, "There was a way out 1 move earlier")
WORD(WAY_OUT_LAST, "There was a way out on the last move")
/* TRANSLATORS: The points that were still needed to enter the top ten. */
WORD(SHORT_OF_TENTH, "{} short of tenth place")
/* TRANSLATORS: The points between this score and the best of the day. */
WORD(SHORT_OF_TODAY, "{} short of today's best")
WORD(EQUALS_TODAY, "Level with today's best")

/* TRANSLATORS: The maze that is being played, from 1 to 26. */
WORD(MAZE_IS, "Maze {}")
/* TRANSLATORS: Foods eaten, out of those that clear the maze. */
WORD(FOODS_OF, "{} / {}")
/* TRANSLATORS: Over a row of dots. */
WORD(LIVES, "Lives")
/* TRANSLATORS: The number is 2. */
WORD(LIVES_LEFT, "{} lives left")
WORD(LAST_LIFE, "Last life!")
/* TRANSLATORS: The snake has eaten enough to go on to the next maze. */
WORD(MAZE_CLEARED, "Cleared!")
/* TRANSLATORS: The gap is the next maze, as in "Maze 5 · Bars". */
WORD(NEXT_MAZE, "Next: {}")
WORD(YOU_CLEARED_MAZES, "You cleared every maze")
/* TRANSLATORS: How a snake in the score table ended, after "Maze 26". */
WORD(IT_CLEARED_MAZES, "cleared them all")
/* TRANSLATORS: The heading of a tip. "Maze" is your text for RULES_MAZE. */
WORD(TIP_MAZE, "Three lives in Maze")
WORD(TIP_MAZE_TEXT, "Eat enough to reach the next maze. Every corridor has room to turn back.")
/* TRANSLATORS: The names of the sixteen mazes, after their shapes. At most about 10 letters. */
WORD(MAZE_POSTS, "Posts")
WORD(MAZE_CORNERS, "Corners")
WORD(MAZE_BOX, "Box")
WORD(MAZE_MILL, "Mill")
WORD(MAZE_BARS, "Bars")
WORD(MAZE_DIAMOND, "Diamond")
WORD(MAZE_COMB, "Comb")
WORD(MAZE_STAIRS, "Stairs")
WORD(MAZE_HOOKS, "Hooks")
WORD(MAZE_ROOMS, "Rooms")
WORD(MAZE_CASTLE, "Castle")
WORD(MAZE_KEYS, "Keys")
WORD(MAZE_ZIGZAG, "Zigzag")
WORD(MAZE_SPIRAL, "Spiral")
WORD(MAZE_RIVER, "River")
WORD(MAZE_LABYRINTH, "Labyrinth")

WORD(YOUR_INITIALS, "Your initials")
WORD(OTHER_INITIALS, "Please choose other letters")
WORD(TYPE_INITIALS, "Type three letters, then Enter")
WORD(STEER_INITIALS, "Up and down change the letter")
WORD(TAP_INITIALS, "Tap three letters")
WORD(TAP_WHEELS, "Tap the arrows to change a letter")

WORD(TOP_TEN, "Top ten")
WORD(NO_SCORES, "No scores yet. Be the first!")
/* TRANSLATORS: In a narrow column of the score table, as is the next. At most about 6 letters. */
WORD(WITH_WALLS, "walls")
WORD(WITH_WRAP, "wrap")
WORD(SCORE_IS, "Score {}")
WORD(OF_LENGTH, "Length {}")
/* TRANSLATORS: How a snake in the score table ended, as are the next three. */
WORD(IT_HIT_WALL, "hit the wall")
WORD(IT_HIT_SELF, "ran into itself")
WORD(IT_WON, "filled the board")
WORD(IT_WAS_LEFT, "left unfinished")
/* TRANSLATORS: A button over the score table, which plays its best game again. Short. */
WORD(WATCH_RECORD, "Watch No. 1")
/* TRANSLATORS: The heading beside that game. Short. */
WORD(REPLAY, "Replay")
/* TRANSLATORS: A button that skips to the last 20 seconds of a replay. */
WORD(TO_THE_END, "Last 20 s")

WORD(DEMO, "Demo")
/* TRANSLATORS: Games cost no coins. */
WORD(FREE_PLAY, "Free play")
/* TRANSLATORS: Games that are paid for. It must suit any number, so do not write "{} credits". */
WORD(CREDITS, "Credits {}")
/* TRANSLATORS: Coins put in, out of those that one credit costs. */
WORD(COINS_TOWARD, "Coins {}/{}")
/* TRANSLATORS: A price, after the label of a button. Short. */
WORD(ONE_CREDIT, "1 credit")
WORD(TWO_CREDITS, "2 credits")
WORD(ONE_COIN, "1 coin")
/* TRANSLATORS: A price, from 2 to 198. Short. */
WORD(SOME_COINS, "{} coins")
/* TRANSLATORS: Coins that were put in, and are kept until the machine has a price. */
WORD(COINS_KEPT, "Coins {}")
WORD(INSERT_NO_COINS, "Do not insert coins")
WORD(INSERT_COIN, "Insert coin")
WORD(TAKES_NO_COINS, "Out of order")
WORD(ONE_MORE_COIN, "Insert 1 more coin")
/* TRANSLATORS: The number is from 2 to 198. If your noun changes with it, write "Coins to go: {}". */
WORD(MORE_COINS, "Insert {} more coins")
WORD(VOLUME_IS, "Volume {}")

WORD(PLAYER, "Player {}")
WORD(JOIN_BY_LEFT, "Press left to join")
WORD(JOIN_BY_RIGHT, "Press right to join")
WORD(READY, "Ready!")
WORD(JOIN_BY_KEYS, "One keyboard: W A S D against the arrows")
WORD(MATCH_GOAL, "First to win three rounds")
WORD(PLAYER_WINS, "Player {} wins!")
/* TRANSLATORS: That player has won one round of a match. */
WORD(ROUND_GOES_TO, "Round to player {}")
/* TRANSLATORS: Nobody has won the round. */
WORD(DRAW, "A draw")
/* TRANSLATORS: A name over a snake, in a match against the computer. Short. */
WORD(YOU, "You")
/* TRANSLATORS: The other name. Where it does not fit, COMPUTER_SHORT takes its place. */
WORD(COMPUTER, "Computer")
WORD(COMPUTER_SHORT, "CPU")
/* TRANSLATORS: How well the computer plays, from 1 to 3. */
WORD(LEVEL, "Level {}")
/* TRANSLATORS: A button. */
WORD(PLAY_COMPUTER, "Play the computer")
WORD(CREDIT_EACH, "1 credit each")
WORD(ROUND, "Round {}")
WORD(TIME_IS_UP, "Time is up: length decides")
WORD(ROUND_TO_YOU, "Round to you")
WORD(ROUND_TO_COMPUTER, "Round to the computer")
WORD(COMPUTER_WINS, "The computer wins")
WORD(ROUNDS_ARE_UP, "All seven rounds are played")

WORD(NO_CONTROLS, "Plug in a keyboard, pad or touchscreen")
/* TRANSLATORS: The CHOOSE_BY texts are the footer of the title. At most about 40 letters. */
WORD(CHOOSE_BY_KEYS, "Arrows to choose · Enter to play")
WORD(CHOOSE_BY_STICK, "Stick to choose · Button to play")
WORD(CHOOSE_BY_ENCODER, "Stick or arrows · Start or Enter to play")
WORD(CHOOSE_BY_OWN_KEYS, "Choose, then press the confirm key")
WORD(CHOOSE_BY_REMOTE, "Arrows to choose · OK to play")
WORD(CHOOSE_BY_MOUSE, "Click Start to play")
/* TRANSLATORS: The key P pauses the game. The PAUSE_BY texts are very short. */
WORD(PAUSE_BY_KEYS, "P pauses")
/* TRANSLATORS: "Start" is what is printed on the button of a pad. */
WORD(PAUSE_BY_STICK, "Start pauses")
WORD(PAUSE_BY_ENCODER, "Start or P pauses")
/* TRANSLATORS: "Play" is the button of a remote control. */
WORD(PAUSE_BY_REMOTE, "Play pauses")
/* TRANSLATORS: The INVITE_BY texts call to passers-by, in large letters. */
WORD(INVITE_BY_KEYS, "Press Enter")
WORD(INVITE_BY_STICK, "Press Start")
WORD(INVITE_BY_ENCODER, "Press Start or Enter")
WORD(INVITE_BY_OWN_KEYS, "Press a button")
WORD(INVITE_BY_REMOTE, "Press OK")
WORD(INVITE_BY_TOUCH, "Touch the screen")
WORD(INVITE_BY_MOUSE, "Click anywhere")
/* TRANSLATORS: The GO_BY texts lie on the board while the snake waits for a direction. */
WORD(GO_BY_KEYS, "Press an arrow to go")
WORD(GO_BY_STICK, "Push the stick to go")
WORD(GO_BY_ENCODER, "Push the stick or an arrow to go")
WORD(GO_BY_OWN_KEYS, "Press a direction to go")
WORD(GO_BY_TOUCH, "Swipe to go")
WORD(GO_BY_MOUSE, "Drag to go")

WORD(CONTROLS, "Controls")
/* TRANSLATORS: The heading of the first page of How to play. */
WORD(HELP_GOAL, "Eat the apples")
WORD(HELP_GOAL_TEXT, "Each makes you longer. Don't hit a wall or yourself.")
WORD(KEYBOARD, "Keyboard")
WORD(ENCODER, "Stick or keyboard")
/* TRANSLATORS: A gamepad. */
WORD(PAD, "Pad")
/* TRANSLATORS: A remote control. */
WORD(REMOTE, "Remote")
/* TRANSLATORS: A touchscreen. */
WORD(TOUCH, "Touch")
WORD(MOUSE, "Mouse")
WORD(HELP_KEYBOARD, "Arrows or W A S D steer.\nEnter chooses.\nP or Esc pauses.")
WORD(HELP_ENCODER, "The stick or the arrows steer.\nA button or Enter chooses.\nStart or P pauses.")
WORD(HELP_OWN_KEYS, "Its keys have been changed.\nThe settings list them, under Controls.")
WORD(HELP_PAD, "The stick or the D-pad steers.\nAny button chooses.\nStart pauses.")
WORD(HELP_REMOTE, "The arrows steer.\nOK chooses.\nPlay pauses.")
WORD(HELP_TOUCH, "Swipe anywhere to steer.\nTap to choose.")
WORD(HELP_MOUSE, "Drag to steer.\nClick to choose.")

/* TRANSLATORS: The heading of a tip. The text of a tip takes at most about 85 letters. */
WORD(TIP_EASY, "Easy waits for you")
WORD(TIP_EASY_TEXT, "The snake is slow, and stops for a moment before a crash.")
/* TRANSLATORS: It follows that text, where there is a touchscreen or a mouse. */
WORD(TIP_EASY_BY_TOUCH, "Tap the board to turn it.")
WORD(TIP_VERSUS, "Outlast your rival")
WORD(TIP_VERSUS_TEXT,
     "A crash loses the round. When the bar runs out, the longer snake wins it.")
WORD(TIP_LOOK_BACK, "Learn from a crash")
WORD(TIP_LOOK_BACK_TEXT, "After a crash the snake shows you the way out, along the green dots.")

WORD(TOO_SMALL, "The window is too small. Make it at least 80x23.")

/* TRANSLATORS: The STORAGE texts are about the file of scores. At most about 38 letters. */
WORD(STORAGE_FINE, "Scores are being saved")
WORD(SCORES_NOT_KEPT, "Scores are not being kept")
WORD(STORAGE_RECOVERED, "Damaged file: its last good copy is in use")
WORD(STORAGE_DAMAGED, "A damaged file has been set aside")
WORD(STORAGE_REPAIRED, "The damaged SD card was repaired")
WORD(STORAGE_LOST, "Damaged SD card: the scores were lost")
WORD(STORAGE_FORGETS, "This disk forgets the scores at a restart")
WORD(STORAGE_NEWER, "Not saving: file from a newer version")
WORD(STORAGE_IN_USE, "Not saving: another kmsnake is running")
WORD(STORAGE_NO_PARTITION, "Not saving: no usable data partition")
WORD(STORAGE_UNREADABLE, "Not saving: the saved file cannot be read")
WORD(STORAGE_READ_ONLY, "Not saving: the folder is read-only")
WORD(STORAGE_FULL, "Not saving: the disk is full")
WORD(STORAGE_FAILING, "Not saving: the disk reports errors")
