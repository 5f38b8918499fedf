package projection

import (
	"bytes"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

var key = ed25519.NewKeyFromSeed(bytes.Repeat([]byte{7}, ed25519.SeedSize))

func block(kind string, content []byte) string {
	return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}))
}

// selfSigned has no CA flag, like a PDU's own certificate.
func selfSigned(t testing.TB, expiry int) string {
	t.Helper()
	template := &x509.Certificate{NotAfter: time.Date(expiry, 1, 1, 0, 0, 0, 0, time.UTC)}
	der, err := x509.CreateCertificate(rand.NewChaCha8([32]byte{}), template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	return block("CERTIFICATE", der)
}

func TestKeepsOnlyTheCertificates(t *testing.T) {
	late, early := selfSigned(t, 2040), selfSigned(t, 2031)
	bare := base64.StdEncoding.EncodeToString(key) + "\n"
	for name, input := range map[string]string{
		"plain":         late + early,
		"Windows":       "\ufeff" + strings.ReplaceAll(late+early, "\n", "\r\n") + "\r\n",
		"text before":   bare + late + "subject=x\n" + bare + early,
		"block headers": strings.Replace(late, "-----\n", "-----\nComment: "+bare+"\n", 1) + early,
	} {
		got, err := parseBundle([]byte(input))
		if err != nil || string(got.pem) != late+early || got.notAfter.Year() != 2031 {
			t.Errorf("%s: %v, until %s:\n%s", name, err, got.notAfter, got.pem)
		}
	}
}

func TestRejects(t *testing.T) {
	good := selfSigned(t, 2040)
	der, _ := pem.Decode([]byte(good))
	for _, c := range []struct{ input, want string }{
		{good + block("PRIVATE KEY", key), "a private key"},
		{block("EC PRIVATE KEY", key) + good, "a private key"},
		{"-----begin rsa Private Key-----\n" + good, "a private key"},
		{good + block("X509 CRL", key), "other than a certificate in PEM block 2"},
		{block("CERTIFICATE", key), "a damaged certificate in PEM block 1"},
		{block("CERTIFICATE", slices.Concat(der.Bytes, key)), "a damaged certificate"},
		{good[:100] + "\n" + good, "cut short"},
		{good + good[:100], "cut short"},
		{good + "junk", "other text after"},
		{"junk", "no PEM certificate"},
	} {
		if got, err := parseBundle([]byte(c.input)); err == nil || !strings.Contains(err.Error(), c.want) || got.pem != nil {
			t.Errorf("%v, want %q, for:\n%s", err, c.want, c.input)
		}
	}
}

func TestAnyMixtureGivesItsCertificatesOrNothing(t *testing.T) {
	certificates := []string{selfSigned(t, 2031), selfSigned(t, 2040)}
	private := block("PRIVATE KEY", key)
	others := []string{"\n", "# note\n", private, strings.ToLower(private), private[28:], private[:40], certificates[0][:90] + "\n"}
	accepted := 0
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var input, want string
		for range 1 + random.IntN(4) {
			if random.IntN(2) == 0 {
				input += others[random.IntN(len(others))]
			} else {
				certificate := certificates[random.IntN(2)]
				input, want = input+certificate, want+certificate
			}
		}
		got, err := parseBundle([]byte(input))
		if err != nil {
			continue
		}
		accepted++
		if again, err := parseBundle(got.pem); string(got.pem) != want || err != nil || again.sha256() != got.sha256() {
			t.Fatalf("seed %d: from\n%s\ncame\n%s", seed, input, got.pem)
		}
	}
	if accepted < 100 {
		t.Errorf("only %d inputs were accepted", accepted)
	}
}

func FuzzBundle(f *testing.F) {
	f.Add([]byte("subject=x\n" + selfSigned(f, 2040) + selfSigned(f, 2031)))
	f.Add([]byte(selfSigned(f, 2040) + block("PRIVATE KEY", key)))
	f.Fuzz(func(t *testing.T, input []byte) {
		got, err := parseBundle(input)
		if err != nil {
			return
		}
		again, err := parseBundle(got.pem)
		if err != nil || !bytes.Equal(again.pem, got.pem) || bytes.Count(got.pem, []byte("BEGIN CERTIFICATE")) != bytes.Count(input, []byte("-----BEGIN")) {
			t.Errorf("got %v and\n%s", err, got.pem)
		}
	})
}
