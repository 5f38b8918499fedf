package access

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/go-jose/go-jose/v4"
	"golang.org/x/oauth2"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
)

var providerClient = &http.Client{Timeout: 15 * time.Second}

// provider is a discovered OpenID Connect provider.
type provider struct {
	*oidc.Provider
	authority string
	metadata  struct {
		Issuer     string `json:"issuer"`
		EndSession string `json:"end_session_endpoint"`
	}
}

// providers remembers the last discovery that worked, and none that failed.
type providers struct{ last atomic.Pointer[provider] }

func (ps *providers) get(ctx context.Context, authority string) (*provider, error) {
	if p := ps.last.Load(); p != nil && p.authority == authority {
		return p, nil
	}
	p, err := discover(ctx, authority)
	if err == nil {
		ps.last.Store(p)
	}
	return p, err
}

func discover(ctx context.Context, authority string) (*provider, error) {
	ctx = oidc.ClientContext(ctx, providerClient)
	issuer := strings.TrimSuffix(strings.TrimSpace(authority), "/.well-known/openid-configuration")
	issuer = strings.TrimRight(issuer, "/")
	found, err := oidc.NewProvider(ctx, issuer)
	if _, mismatch := errors.AsType[*oidc.IssuerMismatchError](err); mismatch {
		// Some issuers end in a slash, and nobody should have to know which.
		found, err = oidc.NewProvider(ctx, issuer+"/")
	}
	if err != nil {
		return nil, err
	}
	p := &provider{Provider: found, authority: authority}
	return p, found.Claims(&p.metadata)
}

func (p *provider) client(r *http.Request, o model.Oidc) *oauth2.Config {
	callback := publicURL(r)
	callback.Path += o.CallbackPath
	return &oauth2.Config{
		ClientID: o.ClientID, ClientSecret: o.ClientSecret.Reveal(),
		Endpoint: p.Endpoint(), RedirectURL: callback.String(), Scopes: scopes(o),
	}
}

func scopes(o model.Oidc) []string {
	all := []string{oidc.ScopeOpenID}
	for scope := range strings.FieldsSeq(strings.ReplaceAll(o.Scopes, ",", " ")) {
		if scope != oidc.ScopeOpenID {
			all = append(all, scope)
		}
	}
	return all
}

// redeem trades the callback's code for the user's verified claims, and the ID token that they came in.
func (p *provider) redeem(r *http.Request, o model.Oidc, begun login) (claims, string, error) {
	ctx := oidc.ClientContext(r.Context(), providerClient)
	token, err := p.client(r, o).Exchange(ctx, r.URL.Query().Get("code"), oauth2.VerifierOption(begun.Verifier))
	if err != nil {
		return nil, "", fmt.Errorf("redeeming the code: %w", err)
	}
	raw, _ := token.Extra("id_token").(string)
	id, err := p.verifier(raw, o).Verify(ctx, raw)
	if err != nil {
		return nil, "", fmt.Errorf("verifying the ID token: %w", err)
	}
	if id.Nonce != begun.Nonce || id.Subject == "" {
		return nil, "", errors.New("the ID token is not for this sign-in")
	}
	var signed claims
	if err := id.Claims(&signed); err != nil {
		return nil, "", err
	}
	all, err := p.withUserInfo(ctx, token, signed)
	return all, raw, err
}

// withUserInfo adds the claims that many providers leave out of the ID token.
func (p *provider) withUserInfo(ctx context.Context, token *oauth2.Token, signed claims) (claims, error) {
	if p.UserInfoEndpoint() == "" {
		return signed, nil
	}
	info, err := p.UserInfo(ctx, oauth2.StaticTokenSource(token))
	if err != nil {
		return nil, fmt.Errorf("reading the user's details: %w", err)
	}
	if info.Subject != signed.text("sub") {
		return nil, errors.New("the user's details are someone else's")
	}
	all := claims{}
	if err := info.Claims(&all); err != nil {
		return nil, err
	}
	if email := signed.text("email"); email != "" && email != info.Email {
		delete(all, "email_verified") // It vouches for another address.
	}
	maps.Copy(all, signed)
	return all, nil
}

// verifier checks an HMAC with the client secret alone, and any other signature
// with the provider's published keys alone.
func (p *provider) verifier(rawToken string, o model.Oidc) *oidc.IDTokenVerifier {
	config := &oidc.Config{ClientID: o.ClientID}
	signed, err := jose.ParseSignedCompact(rawToken, hmacAlgorithms)
	if err != nil || o.ClientSecret == "" {
		return p.Verifier(config)
	}
	config.SupportedSigningAlgs = []string{signed.Signatures[0].Header.Algorithm}
	return oidc.NewVerifier(p.metadata.Issuer, sharedKey(o.ClientSecret), config)
}

var hmacAlgorithms = []jose.SignatureAlgorithm{jose.HS256, jose.HS384, jose.HS512}

// sharedKey is an [oidc.KeySet] that holds the client secret.
type sharedKey model.Secret

func (k sharedKey) VerifySignature(_ context.Context, rawToken string) ([]byte, error) {
	signed, err := jose.ParseSignedCompact(rawToken, hmacAlgorithms)
	if err != nil {
		return nil, err
	}
	// HMAC pads a key with zeros to its block, which is at least this long. Doing
	// so first changes no signature, and admits secrets that jose finds too short.
	key := make([]byte, max(len(k), 64))
	copy(key, k)
	return signed.Verify(key)
}
