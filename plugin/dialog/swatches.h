/* The sprite's colours as buttons. Choosing another colour for one adds that pair to `swap`. */
#ifndef SWATCHES_H
#define SWATCHES_H

#include "dialog/window.h"

GtkWidget *swatches_new(GimpProcedureConfig *config, const sps_image *image,
                        const sps_scope *scope);

#endif
