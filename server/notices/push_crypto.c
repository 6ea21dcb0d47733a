#include "notices/push_crypto.h"

#include <glib.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <sodium.h>

#include "seal/basics/wire.h"

enum { NUMBER_SIZE = 32, TAG_SIZE = 16, RECORD_SIZE = 4096, LONGEST_DER_SIGNATURE = 72 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BIGNUM, BN_clear_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EC_GROUP, EC_GROUP_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EC_POINT, EC_POINT_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ECDSA_SIG, ECDSA_SIG_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_CIPHER_CTX, EVP_CIPHER_CTX_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_MD_CTX, EVP_MD_CTX_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_PKEY, EVP_PKEY_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_PKEY_CTX, EVP_PKEY_CTX_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OSSL_PARAM, OSSL_PARAM_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OSSL_PARAM_BLD, OSSL_PARAM_BLD_free)

bool push_point_of(Secret key, PushPoint *point)
{
    g_autoptr(BIGNUM) number = BN_bin2bn(key.bytes, sizeof key.bytes, NULL);
    g_autoptr(EC_GROUP) curve = EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1);
    g_autoptr(EC_POINT) product = curve ? EC_POINT_new(curve) : NULL;
    return number && product && EC_POINT_mul(curve, product, number, NULL, NULL, NULL) == 1 &&
           EC_POINT_point2oct(curve, product, POINT_CONVERSION_UNCOMPRESSED, point->bytes,
                              sizeof point->bytes, NULL) == sizeof point->bytes;
}

// A public key, or with `secret` a key pair. NULL if the point is not on the curve.
static EVP_PKEY *import_key(PushPoint point, const Secret *secret)
{
    g_autoptr(BIGNUM) number = secret ? BN_bin2bn(secret->bytes, sizeof *secret, NULL) : NULL;
    g_autoptr(OSSL_PARAM_BLD) builder = OSSL_PARAM_BLD_new();
    bool is_built =
        builder &&
        OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0) &&
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, &point, sizeof point) &&
        (!secret || (number && OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, number)));
    g_autoptr(OSSL_PARAM) parameters = is_built ? OSSL_PARAM_BLD_to_param(builder) : NULL;
    g_autoptr(EVP_PKEY_CTX) context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    EVP_PKEY *key = NULL;
    if (parameters && context && EVP_PKEY_fromdata_init(context) == 1)
        EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, parameters);
    return key;
}

bool push_point_is_valid(PushPoint point)
{
    g_autoptr(EVP_PKEY) key = import_key(point, NULL);
    return key && point.bytes[0] == POINT_CONVERSION_UNCOMPRESSED;
}

// Sets `point` to the public half.
static EVP_PKEY *key_pair_of(Secret secret, PushPoint *point)
{
    return push_point_of(secret, point) ? import_key(*point, &secret) : NULL;
}

static bool agree_on_secret(EVP_PKEY *ours, PushPoint their_point, Secret *shared)
{
    g_autoptr(EVP_PKEY) theirs = import_key(their_point, NULL);
    g_autoptr(EVP_PKEY_CTX) context = EVP_PKEY_CTX_new_from_pkey(NULL, ours, NULL);
    return theirs && context && EVP_PKEY_derive_init(context) == 1 &&
           EVP_PKEY_derive_set_peer(context, theirs) == 1 &&
           EVP_PKEY_derive(context, shared->bytes, &(size_t){sizeof *shared}) == 1;
}

// HKDF with SHA-256. A shorter output is the start of this one.
static bool derive(Bytes salt, Secret input, Bytes info, Secret *output)
{
    g_autoptr(EVP_PKEY_CTX) context = EVP_PKEY_CTX_new_from_name(NULL, "HKDF", NULL);
    return context && EVP_PKEY_derive_init(context) == 1 &&
           EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) == 1 &&
           EVP_PKEY_CTX_set1_hkdf_salt(context, salt.data, (int)salt.size) == 1 &&
           EVP_PKEY_CTX_set1_hkdf_key(context, input.bytes, sizeof input) == 1 &&
           EVP_PKEY_CTX_add1_hkdf_info(context, info.data, (int)info.size) == 1 &&
           EVP_PKEY_derive(context, output->bytes, &(size_t){sizeof *output}) == 1;
}

// Appends the ciphertext and its tag. AES-128-GCM takes 16 bytes of `key`, and 12 of `nonce`.
static bool append_encrypted(Text *body, Secret key, Secret nonce, Bytes plain)
{
    uint8_t *out = arena_allocate(body->arena, plain.size + TAG_SIZE, 1);
    g_autoptr(EVP_CIPHER_CTX) context = EVP_CIPHER_CTX_new();
    bool is_done =
        context && EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), NULL, key.bytes, nonce.bytes) &&
        EVP_EncryptUpdate(context, out, &(int){0}, plain.data, (int)plain.size) &&
        EVP_EncryptFinal_ex(context, out + plain.size, &(int){0}) &&
        EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, TAG_SIZE, out + plain.size) == 1;
    text_append(body, (Bytes){out, plain.size + TAG_SIZE});
    return is_done;
}

PushRandomness push_randomness(void)
{
    PushRandomness randomness;
    randombytes_buf(&randomness, sizeof randomness);
    return randomness;
}

Bytes push_encrypt(Arena *arena, BrowserKeys to, PushRandomness randomness, Bytes text)
{
    // The RFC counts the zero byte that ends each of these labels.
    static const char KEY_INFO[] = "WebPush: info";
    static const char CIPHER_INFO[] = "Content-Encoding: aes128gcm";
    static const char NONCE_INFO[] = "Content-Encoding: nonce";
    static const uint8_t LAST_RECORD = 2;
    static const uint8_t POINT_SIZE = sizeof(PushPoint);

    PushPoint our_point;
    g_autoptr(EVP_PKEY) ours = key_pair_of(randomness.key, &our_point);
    if (!ours || text.size > LONGEST_PUSH)
        return (Bytes){0};
    Text info = {arena};
    text_append(&info, BYTES_OF(KEY_INFO));
    text_append(&info, BYTES_OF(to.point));
    text_append(&info, BYTES_OF(our_point));
    Text record = {arena};
    text_append(&record, text);
    text_append(&record, BYTES_OF(LAST_RECORD));
    Text body = {arena};
    text_append(&body, BYTES_OF(randomness.salt));
    text_append(&body, BYTES_OF_NUMBER(RECORD_SIZE));
    text_append(&body, BYTES_OF(POINT_SIZE));
    text_append(&body, BYTES_OF(our_point));

    Secret shared;
    Secret material;
    Secret key;
    Secret nonce;
    bool is_done = agree_on_secret(ours, to.point, &shared) &&
                   derive(BYTES_OF(to.auth), shared, text_bytes(&info), &material) &&
                   derive(BYTES_OF(randomness.salt), material, BYTES_OF(CIPHER_INFO), &key) &&
                   derive(BYTES_OF(randomness.salt), material, BYTES_OF(NONCE_INFO), &nonce) &&
                   append_encrypted(&body, key, nonce, text_bytes(&record));
    return is_done ? text_bytes(&body) : (Bytes){0};
}

// ES256. OpenSSL gives the signature's two numbers in DER, and a JWT wants them side by side.
static bool sign_token(EVP_PKEY *key, Bytes text, uint8_t signature[2 * NUMBER_SIZE])
{
    uint8_t der[LONGEST_DER_SIGNATURE];
    size_t size = sizeof der;
    g_autoptr(EVP_MD_CTX) context = EVP_MD_CTX_new();
    if (!context || EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, key) != 1 ||
        EVP_DigestSign(context, der, &size, text.data, text.size) != 1)
        return false;
    g_autoptr(ECDSA_SIG) numbers = d2i_ECDSA_SIG(NULL, &(const uint8_t *){der}, (long)size);
    return numbers && BN_bn2binpad(ECDSA_SIG_get0_r(numbers), signature, NUMBER_SIZE) > 0 &&
           BN_bn2binpad(ECDSA_SIG_get0_s(numbers), signature + NUMBER_SIZE, NUMBER_SIZE) > 0;
}

const char *push_authorization(Arena *arena, Secret key, const char *claims)
{
    const char *token = text_format(
        arena, "%s.%s", base64_text(arena, bytes_of_text("{\"typ\":\"JWT\",\"alg\":\"ES256\"}")),
        base64_text(arena, bytes_of_text(claims)));
    PushPoint point;
    uint8_t signature[2 * NUMBER_SIZE];
    g_autoptr(EVP_PKEY) pair = key_pair_of(key, &point);
    if (!pair || !sign_token(pair, bytes_of_text(token), signature))
        return NULL;
    return text_format(arena, "vapid t=%s.%s, k=%s", token, base64_text(arena, BYTES_OF(signature)),
                       base64_text(arena, BYTES_OF(point)));
}
