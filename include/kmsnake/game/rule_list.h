/* Every set of rules, in the order offered. Define RULES(), then include this.
 * The key names the set in settings, the state file and JSON. Its label is WORD_RULES_<ID>, and
 * WORD_ABOUT_<ID> explains it. The columns after the key are those of struct rule_set. */

/* clang-format off */
/*                                      ms a step:
 *    id       key        side  points  first  speed-up  fastest  turns  gentle */
RULES(CLASSIC, "classic", 20,   1,      170,   10,       70,      2,     false)
RULES(STEADY,  "steady",  20,   10,     150,   0,        150,     1,     false)
RULES(EASY,    "easy",    12,   1,      300,   0,        300,     2,     true)
RULES(MAZE,    "maze",    20,   1,      170,   10,       70,      2,     false)
/* clang-format on */
