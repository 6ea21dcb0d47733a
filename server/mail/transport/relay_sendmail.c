// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for memfd_create.
#define _GNU_SOURCE

#include "mail/transport/relay_ways.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sysexits.h>
#include <unistd.h>

#include <gio/gio.h>

enum { PATIENCE_SECONDS = 30, LONGEST_COMPLAINT = 200 };

// Unlike a pipe, a file in memory cannot stall us or hand over half a message.
static int file_in_memory(Bytes content)
{
    int file = memfd_create("mail", MFD_CLOEXEC);
    if (file < 0 || pwrite(file, content.data, content.size, 0) == (ssize_t)content.size)
        return file;
    close(file);
    return -1;
}

// Undoes the server's signal settings, which the child would inherit. A process group of its own
// lets us kill the child's helpers too.
static void prepare_child(void *unused)
{
    (void)unused;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    setpgid(0, 0);
}

// False if the process had to be killed.
static bool wait_for(GSubprocess *process, const atomic_bool *stopping)
{
    int64_t deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    const char *running; // Its process id, until it ends.
    while ((running = g_subprocess_get_identifier(process)) && !atomic_load(stopping) &&
           g_get_monotonic_time() < deadline)
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    // A process with another user's rights cannot be killed, so this does not wait for it.
    if (running)
        killpg((pid_t)g_ascii_strtoll(running, NULL, 10), SIGKILL);
    return !running && g_subprocess_wait(process, NULL, NULL);
}

// The first line of sendmail's output, in brackets, unless that only echoes the message.
static const char *read_complaint(Arena *arena, int file, Bytes message)
{
    char line[LONGEST_COMPLAINT + 1] = "";
    if (pread(file, line, LONGEST_COMPLAINT, 0) <= 0)
        return "";
    line[strcspn(line, "\r\n")] = '\0';
    if (memmem(message.data, message.size, line, strlen(line)))
        return "";
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    return text_format(arena, " (%s)", valid);
}

static Handover judge(const char *program, const char *to, int status, const char *complaint,
                      Error *error)
{
    switch (status) {
    case EX_OK:
        return HANDOVER_DONE;
    case EX_TEMPFAIL:
        refuse(error, ERROR_UNAVAILABLE, "%s put off mail to %s%s", program, to, complaint);
        return HANDOVER_DEFERRED;
    case EX_DATAERR:
    case EX_NOUSER:
    case EX_NOHOST:
        refuse(error, ERROR_UNAVAILABLE, "%s refused the %s %s%s", program,
               status == EX_DATAERR ? "message to" : "address", to, complaint);
        return HANDOVER_REFUSED;
    default:
        refuse(error, ERROR_UNAVAILABLE,
               "%s failed with exit status %d%s; check \"sendmail\", and that program's own set-up",
               program, status, complaint);
        return HANDOVER_BLOCKED;
    }
}

Handover relay_by_sendmail(Arena *arena, const MailAccount *account, const char *to, Bytes message,
                           const atomic_bool *stopping, Error *error)
{
    const char *program = account->sendmail;
    int input = file_in_memory(message);
    int complaints = file_in_memory(bytes_of_text(""));
    // The launcher closes both files.
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_take_stdin_fd(launcher, input);
    g_subprocess_launcher_take_stderr_fd(launcher, complaints);
    g_subprocess_launcher_set_child_setup(launcher, prepare_child, NULL, NULL);
    if (input < 0 || complaints < 0) {
        refuse(error, ERROR_UNAVAILABLE, "there is no room to hand a message to %s", program);
        return HANDOVER_BLOCKED;
    }
    g_autoptr(GError) fault = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawn(
        launcher, &fault, program, "-i", "-f", account->address, "--", to, NULL);
    if (!process)
        refuse(error, ERROR_UNAVAILABLE, "%s; \"sendmail\" must be a program's path, with no flags",
               fault->message);
    else if (!wait_for(process, stopping))
        refuse(error, ERROR_UNAVAILABLE, "%s %s", program,
               atomic_load(stopping) ? "was ended, since the server is stopping"
                                     : "did not finish in time; check that program's own set-up");
    else if (g_subprocess_get_if_signaled(process))
        refuse(error, ERROR_UNAVAILABLE, "%s was ended by signal %d", program,
               g_subprocess_get_term_sig(process));
    else
        return judge(program, to, g_subprocess_get_exit_status(process),
                     read_complaint(arena, complaints, message), error);
    return HANDOVER_BLOCKED;
}
