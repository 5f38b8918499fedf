package access

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

// jar keeps values in the browser, encrypted and authenticated, so that any
// process that knows the secret can read them and the server stores nothing.
type jar struct {
	aead cipher.AEAD
	now  func() time.Time
}

// sealed carries its own expiry, since a browser's word for it is worth nothing.
type sealed struct {
	Expires int64 `json:"exp"`
	Value   any   `json:"v"`
}

// jar returns the jar for a secret. Jars of different scopes share no cookies.
func (a *Auth) jar(secret, scope string) jar {
	key := must(hkdf.Key(sha256.New, []byte(secret), nil, "rpdu2mqtt cookie "+scope, 32))
	return jar{aead: must(cipher.NewGCMWithRandomNonce(must(aes.NewCipher(key)))), now: a.now}
}

// must is for calls that fail only on a wrong key size or an unencodable type.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// seal returns a value as the text of a cookie.
func (j jar) seal(name string, value any, life time.Duration) string {
	plain := must(json.Marshal(sealed{Expires: j.now().Add(life).Unix(), Value: value}))
	return base64.RawURLEncoding.EncodeToString(j.aead.Seal(nil, nil, plain, []byte(name)))
}

// open reports whether a text is genuine and has not expired.
func (j jar) open(name, text string, into any) bool {
	box, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return false
	}
	plain, err := j.aead.Open(nil, nil, box, []byte(name))
	content := sealed{Value: into}
	return err == nil && json.Unmarshal(plain, &content) == nil && j.now().Unix() < content.Expires
}

func (j jar) put(w http.ResponseWriter, r *http.Request, name string, value any, life time.Duration) {
	http.SetCookie(w, newCookie(r, name, j.seal(name, value, life), int(life.Seconds())))
}

// get reports whether the request has a genuine, unexpired cookie of that name.
func (j jar) get(r *http.Request, name string, into any) bool {
	return slices.ContainsFunc(r.CookiesNamed(name), func(cookie *http.Cookie) bool { return j.open(name, cookie.Value, into) })
}

func dropCookie(w http.ResponseWriter, r *http.Request, name string) {
	http.SetCookie(w, newCookie(r, name, "", -1))
}

func newCookie(r *http.Request, name, value string, maxAge int) *http.Cookie {
	return &http.Cookie{ //nolint:gosec // Over plain HTTP a browser would discard a Secure cookie.
		Name: name, Value: value, Path: Prefix(r) + "/", MaxAge: maxAge,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: publicURL(r).Scheme == "https",
	}
}
