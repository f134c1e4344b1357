#include "qs-application.h"
#include "qs-install.h"
#include "qs-writer.h"

int
main (int argc, char **argv)
{
  qs_install_init_locale ();
  qs_writer_init ();

  g_autoptr (QsApplication) application = qs_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
