package oneturn

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"go.opentelemetry.io/otel/propagation"
)

const (
	connectTimeout = 10 * time.Second
	pingAfter      = 10 * time.Second
	pingTimeout    = 10 * time.Second
)

// Option configures a [Client].
type Option func(*settings)

type settings struct {
	token string
	tls   *tls.Config
}

// WithToken presents one of the sidecar's ONETURN_AUTH_TOKENS. An empty token presents none.
func WithToken(token string) Option {
	return func(s *settings) { s.token = strings.TrimSpace(token) }
}

// WithTLS connects over TLS. A nil config, or an https address without one, trusts the system's roots.
func WithTLS(config *tls.Config) Option {
	return func(s *settings) { s.tls = cmp.Or(config.Clone(), &tls.Config{}) }
}

func isToken(token string) bool {
	return !strings.ContainsFunc(token, func(r rune) bool { return r < '!' || r > '~' })
}

// newTransport also returns the URL under which the methods are.
func newTransport(address string, config *tls.Config) (string, *http.Transport, error) {
	dialer := &net.Dialer{Timeout: connectTimeout}
	transport := &http.Transport{
		DialContext:         dialer.DialContext,
		TLSClientConfig:     config,
		TLSHandshakeTimeout: connectTimeout,
		// Calls that start together would each dial otherwise.
		MaxConnsPerHost: 1,
		Protocols:       new(http.Protocols),
		HTTP2:           &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingTimeout},
	}
	scheme := "http"
	if config != nil {
		scheme = "https"
	}
	base := address
	if path, isUnix := strings.CutPrefix(address, "unix:"); isUnix && path != "" {
		base = scheme + "://localhost"
		transport.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) {
			return dialer.DialContext(ctx, "unix", path)
		}
	} else if host, port, err := net.SplitHostPort(address); err == nil && port != "" && !strings.Contains(address, "/") {
		if host == "" {
			host = "localhost"
		}
		base = scheme + "://" + net.JoinHostPort(host, port)
	}
	parsed, err := url.Parse(base)
	if err != nil || parsed.Hostname() == "" || parsed.User != nil || strings.ContainsAny(base, "?#") ||
		parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", nil, fmt.Errorf("oneturn: the address %q is not host:port, http(s)://host:port or unix:/path", address)
	}
	if config != nil && parsed.Scheme == "http" {
		return "", nil, fmt.Errorf("oneturn: WithTLS contradicts the address %q", address)
	}
	transport.Protocols.SetHTTP2(parsed.Scheme == "https")
	transport.Protocols.SetUnencryptedHTTP2(parsed.Scheme == "http")
	return strings.TrimRight(base, "/"), transport, nil
}

// httpCaller adds the headers of every call. Unlike an http.Client, it follows no redirect.
type httpCaller struct {
	transport *http.Transport
	token     string
}

func (c httpCaller) Do(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	if c.token != "" {
		req.Header.Set("Authorization", "Bearer "+c.token)
	}
	propagation.TraceContext{}.Inject(req.Context(), propagation.HeaderCarrier(req.Header))
	return c.transport.RoundTrip(req)
}
