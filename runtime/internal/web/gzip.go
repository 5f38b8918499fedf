package web

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// AcceptsGzip reports whether a request's Accept-Encoding names gzip with a weight above zero.
func AcceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ",")), ",") {
		if name, params, _ := strings.Cut(coding, ";"); strings.TrimSpace(name) == "gzip" {
			weight, weighted := strings.CutPrefix(strings.TrimSpace(params), "q=")
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}

// Chunk is a part of a streamed reply. It is compressed at most once, however many clients it is sent to.
type Chunk struct {
	Text     []byte
	deflated func() []byte
}

var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // It fails only for an unknown level.
	return w
}}

// NewChunk returns a chunk of text, which must not change afterwards.
func NewChunk(text []byte) *Chunk {
	return &Chunk{Text: text, deflated: sync.OnceValue(func() []byte {
		var blocks bytes.Buffer
		w, _ := deflaters.Get().(*flate.Writer)
		defer deflaters.Put(w)
		// The blocks refer to no earlier text and end on a byte, so they fit anywhere in any deflate stream.
		w.Reset(&blocks)
		_, _ = w.Write(text) // A buffer takes every write.
		_ = w.Flush()
		return blocks.Bytes()
	})}
}

// Stream sends chunks to one client, as gzip if it accepts that. It writes the frame of RFC 1952 itself,
// because a gzip.Writer would compress each chunk again for each client, and Chromium reads only one gzip member.
type Stream struct {
	w          http.ResponseWriter
	compressed bool
	// The checksum and the length of the text so far.
	crc, size uint32
}

const (
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	finalBlock = "\x03\x00"
)

// NewStream begins a reply. The caller must close it.
func NewStream(w http.ResponseWriter, r *http.Request) *Stream {
	s := &Stream{w: w, compressed: AcceptsGzip(r)}
	w.Header().Add("Vary", "Accept-Encoding")
	if s.compressed {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = io.WriteString(w, gzipHeader) // If the client has left, Send fails too.
	}
	return s
}

// Send writes a chunk and flushes it.
func (s *Stream) Send(chunk *Chunk) error {
	content := chunk.Text
	if s.compressed {
		content = chunk.deflated()
		s.crc = crc32.Update(s.crc, crc32.IEEETable, chunk.Text)
		s.size += uint32(len(chunk.Text)) // The format counts modulo 2³².
	}
	if _, err := s.w.Write(content); err != nil {
		return err
	}
	return http.NewResponseController(s.w).Flush()
}

// Close ends the reply. It adds no text.
func (s *Stream) Close() {
	if s.compressed {
		order := binary.LittleEndian
		_, _ = s.w.Write(order.AppendUint32(order.AppendUint32([]byte(finalBlock), s.crc), s.size)) // It fails only if the client has left.
	}
}
