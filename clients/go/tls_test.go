package oneturn_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	oneturn "example.com/oneturn/clients/go"
	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/internal/rig"
)

func selfSigned(name string) tls.Certificate {
	_, key, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{
		NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true,
	}
	template.Subject.CommonName = name
	der := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: must(x509.ParseCertificate(der))}
}

func writePEM(t *testing.T, kind string, der []byte) string {
	path := filepath.Join(t.TempDir(), "file.pem")
	if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMutualTLSNeedsTrustOnBothSides(t *testing.T) {
	server, caller := selfSigned("server"), selfSigned("caller")
	sidecar := rig.TestSidecar(t, rig.SidecarConfig{Env: []string{
		"ONETURN_TLS_CERT=" + writePEM(t, "CERTIFICATE", server.Leaf.Raw),
		"ONETURN_TLS_KEY=" + writePEM(t, "PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(server.PrivateKey))),
		"ONETURN_TLS_CLIENT_CA=" + writePEM(t, "CERTIFICATE", caller.Leaf.Raw),
	}})
	roots := x509.NewCertPool()
	roots.AddCert(server.Leaf)
	presenting := func(certificates ...tls.Certificate) *oneturn.Client {
		return dial(t, sidecar.Address, oneturn.WithTLS(&tls.Config{RootCAs: roots, Certificates: certificates}))
	}
	if err := presenting(caller).WaitReady(t.Context()); err != nil {
		t.Error(err)
	}
	for _, stranger := range []*oneturn.Client{presenting(), presenting(selfSigned("caller"))} {
		_, err := stranger.Describe(t.Context())
		wantError(t, err, oneturnv1.ErrorKind_ERROR_KIND_UNAUTHENTICATED, false)
	}
	// Both speak TLS, and trust only the system's roots.
	for _, client := range []*oneturn.Client{dial(t, "https://"+sidecar.Address), dial(t, sidecar.Address, oneturn.WithTLS(nil))} {
		_, err := client.Describe(t.Context())
		wantError(t, err, oneturnv1.ErrorKind_ERROR_KIND_UNSPECIFIED, false)
	}
}
