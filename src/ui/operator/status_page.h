#ifndef KMSNAKE_UI_OPERATOR_STATUS_PAGE_H
#define KMSNAKE_UI_OPERATOR_STATUS_PAGE_H

#include "kmsnake/model/model.h"

/* How many things Status has to report as wrong. */
int status_page_count_faults(const struct model *model);

#endif
