// Package postgres runs a throwaway PostgreSQL server on loopback.
package postgres

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

// nobody is the user and the group of a server that root starts, since PostgreSQL refuses to run as root.
const nobody = 65534

// Server is a cluster in a temporary folder. It keeps its port and its data over a restart.
type Server struct {
	// Password is the superuser's. It is random, because a superuser can run programs.
	Password string

	bin, dir string
	port     int
	process  *os.Process
	exited   chan struct{}
	log      bytes.Buffer // to be read once the process has exited
}

// Start creates a cluster with the installation that program belongs to, and waits until it answers.
func Start(ctx context.Context, program string, port int) (*Server, error) {
	program, err := filepath.EvalSymlinks(program)
	if err != nil {
		return nil, err
	}
	s := &Server{Password: rand.Text(), bin: filepath.Dir(program), port: port}
	if s.dir, err = os.MkdirTemp("", "rpdu2mqtt-postgres-"); err != nil {
		return nil, err
	}
	if err = s.initialise(); err == nil {
		err = s.Resume(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) initialise() error {
	passwordFile := filepath.Join(s.dir, "password")
	err := os.WriteFile(passwordFile, []byte(s.Password), 0o600)
	if err == nil && os.Geteuid() == 0 {
		err = errors.Join(os.Chown(s.dir, nobody, nobody), os.Chown(passwordFile, nobody, nobody))
	}
	if err != nil {
		return err
	}
	out, err := s.command("initdb", "--username=postgres", "--pwfile="+passwordFile, "--auth=scram-sha-256",
		"--encoding=UTF8", "--locale=C", "--no-sync").CombinedOutput()
	if errors.Is(err, os.ErrPermission) && os.Geteuid() == 0 {
		return fmt.Errorf("%w; PostgreSQL runs as the user nobody, so install it where that user can read it", err)
	}
	if err != nil {
		return fmt.Errorf("initdb: %w: %s", err, out)
	}
	return nil
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, program), args...)
	cmd.Dir, cmd.Env = s.dir, []string{"PGDATA=" + filepath.Join(s.dir, "data"), "LC_ALL=C"}
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd
}

// Resume starts a stopped server, and waits until it answers.
func (s *Server) Resume(ctx context.Context) error {
	cmd := s.command("postgres", "-p", strconv.Itoa(s.port), "--listen_addresses=127.0.0.1", "--unix_socket_directories=", "--max_connections=200")
	cmd.Stdout, cmd.Stderr = &s.log, &s.log
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	go func() {
		_ = cmd.Wait() // The log says why it ended.
		close(exited)
	}()
	for {
		err := s.exec(ctx, "SELECT 1")
		if err == nil {
			return nil
		}
		select {
		case <-time.After(50 * time.Millisecond):
		case <-ctx.Done():
			return err
		case <-exited:
			return fmt.Errorf("postgres ended (%v):\n%s", cmd.ProcessState, &s.log)
		}
	}
}

// Stop ends the server as a crash would: it drops every connection, and recovers at the next start.
func (s *Server) Stop() {
	if s.process != nil {
		_ = s.process.Signal(syscall.SIGQUIT) // It may have exited.
		<-s.exited
	}
}

// PID returns the id of the server's first process.
func (s *Server) PID() int { return s.process.Pid }

// Close stops the server and deletes its data.
func (s *Server) Close() error {
	s.Stop()
	return os.RemoveAll(s.dir)
}

// URL returns the superuser's address of the database postgres.
func (s *Server) URL() string { return s.url("postgres") }

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://postgres:%s@127.0.0.1:%d/%s?sslmode=disable", s.Password, s.port, database)
}

// CreateDatabase returns the URL of a new, empty database.
func (s *Server) CreateDatabase(ctx context.Context) (string, error) {
	name := "db_" + strings.ToLower(rand.Text())
	return s.url(name), s.exec(ctx, "CREATE DATABASE "+name)
}

func (s *Server) exec(ctx context.Context, statement string) error {
	conn, err := pgx.Connect(ctx, s.URL())
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}
