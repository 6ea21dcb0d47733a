// The most that libmicrohttpd can do here: one thread, and one ready-made reply to any request.
// Usage: floor BYTES. It prints its port, and serves on loopback until it is told to stop.
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <microhttpd.h>

// The signature is libmicrohttpd's.
// NOLINTBEGIN(readability-non-const-parameter)
static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state)
// NOLINTEND(readability-non-const-parameter)
{
    (void)url, (void)method, (void)version, (void)upload, (void)upload_size;
    if (*state)
        return MHD_queue_response(connection, MHD_HTTP_OK, response);
    // Answering at the first call would close the connection, and set the floor far too low.
    *state = response;
    return MHD_YES;
}

static struct MHD_Response *response_of(size_t size)
{
    char *bytes = malloc(size);
    if (!bytes)
        abort();
    memset(bytes, 'x', size);
    return MHD_create_response_from_buffer(size, bytes, MHD_RESPMEM_MUST_FREE);
}

int main(int argc, char **argv)
{
    size_t size = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    if (size == 0) {
        (void)fputs("Usage: floor BYTES\n", stderr);
        return EXIT_FAILURE;
    }
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);

    struct MHD_Response *response = response_of(size);
    struct sockaddr_in loopback = {.sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, answer, response,
                         MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_END);
    if (!daemon) {
        (void)fputs("floor: cannot listen on loopback\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%d\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    (void)fflush(stdout);
    sigwait(&stops, &(int){0});
    MHD_stop_daemon(daemon);
    MHD_destroy_response(response);
    return EXIT_SUCCESS;
}
