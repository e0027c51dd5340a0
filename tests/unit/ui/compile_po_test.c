/* scripts/compile-po, on files as translators save them. */

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/scratch.h"

#define HEADER(charset)                                                                            \
	"msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=" charset "\\n\"\n\n"
#define ENTRY(name, english, text)                                                                 \
	"msgctxt \"" name "\"\nmsgid \"" english "\"\nmsgstr \"" text "\"\n\n"
#define ITALIAN HEADER("UTF-8") ENTRY("THIS_LANGUAGE", "English", "Italiano")

static void start(void)
{
	scratch_enter();
	file_write("all.pot", HEADER("UTF-8") ENTRY("THIS_LANGUAGE", "English", "")
				      ENTRY("BACK", "Back", "") ENTRY("LIVES", "Lives {}", ""));
}

TestSuite(compile_po, .init = start, .fini = scratch_leave);

/* The C goes to the file "out", and complaints to "log". */
static bool runs(const char *arguments)
{
	char command[128];
	snprintf(command, sizeof command, "samples/../../scripts/compile-po %s >out 2>log",
		 arguments);
	return system(command) == 0;
}

static bool compiles(const char *po)
{
	file_write("it.po", po);
	return runs("all.pot it.po");
}

static long offset_in(const char *row, const char *name)
{
	return strtol(strstr(row, name) + strlen(name) + strlen("] = "), NULL, 10);
}

static bool is_english(const char *name)
{
	const char *english = strstr(file_text("out"), "word_offsets");
	return offset_in(english, name) == offset_in(strstr(english, "},"), name);
}

Test(compile_po, a_file_alone_makes_a_language_and_what_it_lacks_is_english)
{
	cr_assert(compiles(ITALIAN ENTRY("LIVES", "Lives {}", "Vite {}")), "%s", file_text("log"));
	assert_contains(file_text("out"), "{\"it\", \"Italiano\",");
	assert_contains(file_text("out"), "\"en or it\"");
	assert_contains(file_text("out"), "\"Vite {}\"");
	cr_assert(is_english("BACK") && !is_english("LIVES"));
}

Test(compile_po, fuzzy_obsolete_outdated_and_plural_entries_are_left_out)
{
	static const char *const files[] = {
		ITALIAN "#, fuzzy\n" ENTRY("LIVES", "Lives {}", "Vite"),
		ITALIAN "#~ msgctxt \"LIVES\"\n#~ msgid \"Lives {}\"\n#~ msgstr \"Vite\"\n",
		ITALIAN ENTRY("LIVES", "Lives", "Vite"),
		ITALIAN "msgctxt \"LIVES\"\nmsgid \"Lives {}\"\nmsgid_plural \"Lives {}\"\n"
			"msgstr[0] \"Vita {}\"\nmsgstr[1] \"Vite {}\"\n",
	};
	for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
		cr_assert(compiles(files[i]), "%zu: %s", i, file_text("log"));
		cr_expect(is_english("LIVES") && !strstr(file_text("out"), "Vit"), "%zu", i);
	}
}

Test(compile_po, a_mark_of_byte_order_crlf_wrapped_lines_and_escapes_are_read)
{
	cr_assert(compiles("\ufeff" ITALIAN "msgctxt \"BACK\"\r\nmsgid \"\"\r\n\"Ba\"\r\n\"ck\"\r\n"
			   "msgstr \"\"\r\n\"\\\"Più\\\"\\n\"\r\n\"a\\\\b\"\r\n"),
		  "%s", file_text("log"));
	assert_contains(file_text("out"), "\"\\\"Più\\\"\\na\\\\b\"");
}

Test(compile_po, another_encoding_is_converted_under_a_fuzzy_header_too)
{
	cr_assert(compiles("#, fuzzy\n" HEADER("ISO-8859-1")
				   ENTRY("THIS_LANGUAGE", "English", "Catal\xe0")),
		  "%s", file_text("log"));
	assert_contains(file_text("out"), "{\"it\", \"Català\", \"\", 1}");
}

Test(compile_po, a_fault_stops_the_build_and_is_named)
{
	static const char *const cases[][2] = {
		{ITALIAN ENTRY("LIVES", "Lives {}", "Vite"),
		 "it.po: LIVES: \"Vite\" must have as many {}"},
		{ITALIAN ENTRY("LIVES", "Lives {}", "Vite {0}"), "it.po: LIVES:"},
		{ITALIAN ENTRY("BACK", "Back", "Via {}"), "it.po: BACK:"},
		{HEADER("UTF-8") ENTRY("BACK", "Back", "Via"), "it.po: THIS_LANGUAGE is empty"},
		{ITALIAN "msgctxt \"BACK\"\nmsgid \"Back\"\nmsgstr Via\n", "it.po:10:"},
		{ITALIAN ENTRY("BACK", "Back", "Pi\xf9"), "it.po:10:"},
	};
	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		cr_assert_not(compiles(cases[i][0]), "%zu", i);
		assert_contains(file_text("log"), cases[i][1]);
	}
}

Test(compile_po, a_files_name_becomes_a_locale_or_the_build_stops_and_gives_the_right_one)
{
	static const struct {
		const char *name, *said;
		bool builds;
	} cases[] = {
		{"sv-SE.po", "{\"sv_SE\",", true},
		{"PT-br.po", "{\"pt_BR\",", true},
		{"fil.po", "{\"fil\",", true},
		{"es-419.po", "name it es.po", false},
		{"sr@latin.po", "name it sr.po", false},
		{"zh-Hant-TW.po", "name it zh_TW.po", false},
		{"pt-rBR.po", "name it pt_BR.po", false},
		{"sv_SE.UTF-8.po", "name it sv_SE.po", false},
		{"Swedish.po", "name it by its locale", false},
		{"en.po", "there is a language en already", false},
	};
	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		char arguments[64];
		snprintf(arguments, sizeof arguments, "all.pot %s", cases[i].name);
		file_write(cases[i].name, ITALIAN);
		cr_assert_eq(runs(arguments), cases[i].builds, "%s", cases[i].name);
		assert_contains(file_text(cases[i].builds ? "out" : "log"), cases[i].said);
	}
	file_write("sv_SE.po", ITALIAN);
	cr_assert_not(runs("all.pot sv-SE.po sv_SE.po"));
}

Test(compile_po, a_letter_that_the_fonts_lack_stops_the_build_and_is_named_with_the_fix)
{
	file_write("letters", "f9\n20a9\n");
	file_write("it.po", ITALIAN ENTRY("BACK", "Back", "Più ₩") "#, fuzzy\n" ENTRY(
				    "LIVES", "Lives {}", "命 {}"));
	cr_assert(runs("--drawable letters all.pot it.po"), "%s", file_text("log"));
	file_write("it.po", ITALIAN ENTRY("BACK", "Back", "Più ω 戻 🐍"));
	cr_assert_not(runs("--drawable letters all.pot it.po"));
	assert_contains(file_text("log"), "it.po: BACK: the fonts lack \"ω\" (U+03C9)");
	assert_contains(file_text("log"), "\"戻\" (U+623B)");
	assert_contains(file_text("log"), "(U+1F40D)");
	assert_contains(file_text("log"), "in the Makefile");
}
