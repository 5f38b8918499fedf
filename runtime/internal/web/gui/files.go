package gui

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

// contentTypes does not depend on the host's table, which a container may lack and Windows gets wrong.
var contentTypes = map[string]string{
	".html":  "text/html; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".txt":   "text/plain; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// files serves the app. A file may be stored gzipped, as NAME.gz.
type files struct{ from fs.FS }

func (f *files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, encoding, err := f.read(name, web.AcceptsGzip(r))
	if err != nil {
		web.Fail(w, web.Errorf(http.StatusNotFound, "There is no such page or route."))
		return
	}
	if encoding != "" {
		w.Header().Set("Content-Encoding", encoding)
	}
	w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	w.Header().Add("Vary", "Accept-Encoding")
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func (f *files) read(name string, takesGzip bool) (content []byte, encoding string, err error) {
	packed, err := fs.ReadFile(f.from, name+".gz")
	if err != nil {
		content, err = fs.ReadFile(f.from, name)
		return content, "", err
	}
	if takesGzip {
		return packed, "gzip", nil
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		content, err = io.ReadAll(reader)
	}
	return content, "", err
}
