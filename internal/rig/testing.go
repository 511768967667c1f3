package rig

import "testing"

// TestProvider starts a provider that is closed when the test ends.
func TestProvider(t testing.TB, script func(Call) Reply) *Provider {
	provider := StartProvider(script)
	t.Cleanup(provider.Close)
	return provider
}

// TestSidecar starts a sidecar that is killed when the test ends.
func TestSidecar(t testing.TB, config SidecarConfig) *Sidecar {
	t.Helper()
	sidecar, err := StartSidecar(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(sidecar.Kill)
	return sidecar
}
