package rig_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"example.com/oneturn/internal/rig"
)

func TestTheDevServerEndsWithAKilledOwner(t *testing.T) {
	if os.Getenv("RIG_IS_OWNER") != "" {
		server, err := rig.StartTemporal()
		if err != nil {
			t.Fatal(err)
		}
		fmt.Println("listening on", server.Address)
		// Until it has printed its banner, a broken pipe would end the server by luck.
		time.Sleep(2 * time.Second)
		syscall.Kill(os.Getpid(), syscall.SIGKILL)
		server.Stop()
	}
	owner := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	owner.Env = append(os.Environ(), "RIG_IS_OWNER=1")
	// A group of its own lets a failing test end what is left.
	owner.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	output, err := owner.StdoutPipe()
	if err == nil {
		err = owner.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer owner.Wait()
	defer syscall.Kill(-owner.Process.Pid, syscall.SIGKILL)
	var address string
	if _, err := fmt.Fscanf(output, "listening on %s\n", &address); err != nil {
		t.Fatal("the owner gave no address:", err)
	}
	connection, err := net.Dial("tcp", address)
	for deadline := time.Now().Add(10 * time.Second); err == nil; connection, err = net.Dial("tcp", address) {
		connection.Close()
		if time.Now().After(deadline) {
			t.Fatal("the dev server still listens")
		}
		time.Sleep(50 * time.Millisecond)
	}
}
