#include "qs-sandbox.h"

/* What every sandbox has, in the form of /proc/self/mountinfo. */
#define USUAL_MOUNTS                                                                               \
  "1 0 0:50 /newroot / rw,nosuid,nodev - tmpfs tmpfs rw,uid=1000,gid=1000\n"                       \
  "2 1 8:1 /var/lib/flatpak/app/org.example.App/files /app ro master:1 - ext4 /dev/sda1 rw\n"      \
  "3 1 0:51 / /dev rw,nosuid,nodev - tmpfs tmpfs rw,mode=755,uid=1000,gid=1000\n"                  \
  "4 1 0:40 /.flatpak/org.example.App/tmp /tmp rw master:9 - tmpfs tmpfs rw,mode=700\n"            \
  "5 1 0:40 /.flatpak/org.example.App/xdg-run /run/user/1000 rw master:9 - tmpfs tmpfs rw\n"       \
  "6 5 0:41 /by-app/org.example.App /run/user/1000/doc rw master:10 - fuse.portal portal rw\n"     \
  "7 1 8:2 /ann/.var/app/org.example.App/cache/tmp /var/tmp rw master:2 - ext4 /dev/sda2 rw\n"     \
  "8 1 8:2 /ann/.var/app/org.example.App /home/ann/.var/app/org.example.App rw master:2 - ext4 "   \
  "/dev/sda2 rw\n"

static void
test_nothing_shared (void)
{
  const char *mounts = USUAL_MOUNTS;

  g_assert_true (qs_sandbox_mounts_hide (mounts, "/"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/home/ann"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/tmp"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/tmp/games"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/var/tmp"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/dev/shm"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/run/user/1000"));

  g_assert_false (qs_sandbox_mounts_hide (mounts, "/app/share"));
  g_assert_false (qs_sandbox_mounts_hide (mounts, "/run/user/1000/doc/1a2b3c4d"));
  g_assert_false (qs_sandbox_mounts_hide (mounts, "/home/ann/.var/app/org.example.App/data"));
}

static void
test_shared_folder (void)
{
  const char *mounts =
      USUAL_MOUNTS "9 1 8:2 /ann/My\\040Go /home/ann/My\\040Go rw master:2 - ext4 /dev/sda2 rw\n";

  g_assert_false (qs_sandbox_mounts_hide (mounts, "/home/ann/My Go"));
  g_assert_false (qs_sandbox_mounts_hide (mounts, "/home/ann/My Go/2024"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/home/ann/My Goals"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/home/ann"));
}

static void
test_masked_in_shared_home (void)
{
  const char *mounts = USUAL_MOUNTS "9 1 8:2 /ann /home/ann rw master:2 - ext4 /dev/sda2 rw\n"
                                    "10 9 0:52 / /home/ann/.var/app rw - tmpfs tmpfs rw,mode=755\n";

  g_assert_false (qs_sandbox_mounts_hide (mounts, "/home/ann"));
  g_assert_true (qs_sandbox_mounts_hide (mounts, "/home/ann/.var/app"));
  g_assert_false (qs_sandbox_mounts_hide (mounts, "/home/ann/.var/app/org.example.App"));
}

static void
test_shared_tmpfs (void)
{
  const char *mounts = USUAL_MOUNTS "9 4 0:30 / /tmp rw - tmpfs tmpfs rw,size=8000k\n"
                                    "10 7 8:1 /var/tmp /var/tmp rw - ext4 /dev/sda1 rw\n"
                                    "11 1 0:31 / /mnt/ram rw master:7 - tmpfs tmpfs rw,mode=755\n"
                                    "12 1 0:22 /media /run/media rw - tmpfs tmpfs rw,mode=755\n";

  g_assert_false (qs_sandbox_mounts_hide (mounts, "/tmp"));
  g_assert_false (qs_sandbox_mounts_hide (mounts, "/var/tmp"));
  g_assert_false (qs_sandbox_mounts_hide (mounts, "/mnt/ram"));
  g_assert_false (qs_sandbox_mounts_hide (mounts, "/run/media"));
}

static void
test_unknown_mounts (void)
{
  g_assert_false (qs_sandbox_mounts_hide ("", "/tmp"));
  g_assert_false (qs_sandbox_mounts_hide ("1 0 0:50\n", "/tmp"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sandbox/nothing-shared", test_nothing_shared);
  g_test_add_func ("/sandbox/shared-folder", test_shared_folder);
  g_test_add_func ("/sandbox/masked-in-shared-home", test_masked_in_shared_home);
  g_test_add_func ("/sandbox/shared-tmpfs", test_shared_tmpfs);
  g_test_add_func ("/sandbox/unknown-mounts", test_unknown_mounts);
  return g_test_run ();
}
