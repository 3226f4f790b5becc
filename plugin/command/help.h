/* What the command offers besides the settings, for --help, the man page and completion. */
#ifndef HELP_H
#define HELP_H

#include "files/job.h"

enum {
    FLAG_OUTPUT,
    FLAG_JOBS,
    FLAG_DRY_RUN,
    FLAG_VERBOSE,
    FLAG_QUIET,
    FLAG_GIMP_CONSOLE,
    FLAG_HELP,
    FLAG_VERSION,
    OWN_FLAG_COUNT,
};

typedef struct {
    const char *name;
    char letter;
    const char *syntax, *help;
} OwnFlag;

typedef struct {
    Doors door;
    const char *purpose, *arguments;
} Example;

extern const OwnFlag own_flags[OWN_FLAG_COUNT];

/* Ends with one without a purpose. */
extern const Example examples[];

/* Hears of each heading, and of each flag under it; its syntax and its default may be NULL. */
typedef struct {
    void (*heading)(GString *out, const char *title);
    void (*flag)(GString *out, const OwnFlag *flag, const char *initial);
} FlagLister;

void list_flags(GString *out, Doors doors, const FlagLister *lister);

/* For one action, or for the command as a whole if it is NULL. */
char *help_text(const Action *action);

#endif
