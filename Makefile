TOOLS := $(CURDIR)/.tools/bin

# A cache shared with another checkout reports that checkout's paths, which our exclusions miss.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache

# Set these on the command line. The defaults name the image that the chart runs.
IMAGE := rpdu2mqtt
VERSION := $(shell sed -n 's/^appVersion: *//p' charts/rpdu2mqtt/Chart.yaml | tr -d '"')
NAMESPACE := rpdu2mqtt
OPERATOR := false
ENGINE := docker
DIST := dist
ARCHES := amd64 arm64
HELM := .tools/bin/helm
KUBECTL := .tools/bin/kubectl
SEED = $(shell date +%s)
SOAKTIME := 10m
FUZZTIME := 90s

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help demo build gui screenshots measure-gui generate tools lint check verify test baseline bench soak fuzz image packages build-installer install run deploy

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

demo: ## Run the bridge against simulated PDUs, a UPS and a broker (needs only Go)
	go run ./runtime/cmd/rpdu2mqtt demo $(ARGS)

build: ## Build the static binary bin/rpdu2mqtt
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o bin/rpdu2mqtt ./runtime/cmd/rpdu2mqtt

gui: ## Rebuild the web app in gui/dist (needs Node)
	@go run ./tools/cmd/npm run build

screenshots: build ## Retake docs/images from the demo (needs Node and Chromium)
	@RPDU2MQTT_BINARY='$(CURDIR)/bin/rpdu2mqtt' go run ./tools/cmd/npm run screenshots

measure-gui: build ## Time the Outlets page with 2,000 outlets (needs Node, Chromium and Mosquitto)
	@RPDU2MQTT_BINARY='$(CURDIR)/bin/rpdu2mqtt' PATH="$(TOOLS):$$PATH" go run ./tools/cmd/npm run measure

generate: ## Regenerate everything that derives from model/
	go generate ./...

tools: ## Put the pinned tools into .tools/bin
	@go run ./tools/cmd/bootstrap

lint: ## Run the linters
	@go run ./tools/cmd/bootstrap golangci-lint actionlint
	@if [ -x '$(TOOLS)/golangci-lint' ]; then '$(TOOLS)/golangci-lint' run --allow-serial-runners ./...; \
	else echo 'Lint skipped: golangci-lint is missing.'; fi
	@if [ -x '$(TOOLS)/actionlint' ]; then '$(TOOLS)/actionlint' .github/workflows/*.yml; \
	else echo 'Workflow lint skipped: actionlint is missing.'; fi
	@go run ./tools/cmd/npm -optional run lint

check: lint ## Run the linters and the unit tests
	go test ./model/... ./gen/... ./generated/... ./gui/... ./runtime/...

verify: ## Fail if a generated file or gui/dist is out of date
	go run ./tools/cmd/drift

test: tools lint verify ## Run lint, verify and every test, then list what was skipped
	@tools/test.sh

baseline: ## At a release, record what later changes must stay compatible with
	go run ./gen -advance-baseline
	go test ./tools/test/compat -count=1 -advance
	git archive --prefix=rpdu2mqtt/ --output=tools/test/chart/testdata/released.tgz HEAD:charts/rpdu2mqtt

soak: ## Run five bridges through faults for SOAKTIME, in the order that SEED gives
	@go run ./tools/cmd/bootstrap -strict mosquitto etcd kube-apiserver kubectl helm postgres
	go test ./tools/test/soak -run TestSoak -v -count=1 -timeout=0 -length='$(SOAKTIME)' -seed='$(SEED)'

fuzz: ## Run each fuzzer for FUZZTIME, on one core
	@grep -ro --include='*_test.go' '^func Fuzz[A-Za-z]*' runtime | while IFS=': ' read -r file _ name; do \
		echo "$$name"; \
		nice go test "./$${file%/*}" -run '^$$' -fuzz "^$$name\$$" -fuzztime '$(FUZZTIME)' -fuzzminimizetime 100x -parallel 1 || exit; \
	done

bench: build ## Measure CPU, memory and latency against their targets (Linux, half an hour)
	@go run ./tools/cmd/bootstrap mosquitto postgres snmp_exporter node chromium
	@go run ./tools/cmd/bench $(ARGS)

image: ## Build the image IMAGE:VERSION
	$(ENGINE) build --build-arg VERSION='$(VERSION)' --tag '$(IMAGE):$(VERSION)' .

packages: build ## Build the .deb and .rpm files of VERSION for ARCHES into dist
	@go run ./tools/cmd/bootstrap -strict nfpm
	for arch in $(ARCHES); do \
		CGO_ENABLED=0 GOOS=linux GOARCH=$$arch go build -trimpath -tags timetzdata -o bin/linux-$$arch/ \
			-ldflags '-s -w -X github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo.version=$(VERSION)' ./runtime/cmd/rpdu2mqtt && \
		tools/packaging/pack.sh '$(TOOLS)/nfpm' bin/rpdu2mqtt bin/linux-$$arch/rpdu2mqtt '$(VERSION)' $$arch '$(DIST)' deb rpm || exit; \
	done

build-installer: $(filter .tools/%,$(HELM)) ## Render the chart into dist/install.yaml
	go run ./tools/cmd/installer -helm '$(HELM)' -namespace '$(NAMESPACE)' -image '$(IMAGE)' -tag '$(VERSION)' -operator='$(OPERATOR)' -o '$(DIST)/install.yaml'

install: $(filter .tools/%,$(KUBECTL)) ## Install or upgrade the CRDs in kubectl's current context
	'$(KUBECTL)' apply --server-side --force-conflicts -f crds

run: ## Run the bridge here, on the current context's RpduConfig rpdu2mqtt
	RPDU2MQTT_CONFIG_SOURCE=k8s RPDU2MQTT_NAMESPACE='$(NAMESPACE)' RPDU2MQTT_CR_NAME="$${RPDU2MQTT_CR_NAME:-rpdu2mqtt}" \
		go run ./runtime/cmd/rpdu2mqtt $(ARGS)

deploy: build-installer $(filter .tools/%,$(KUBECTL)) ## Apply dist/install.yaml to the current context
	'$(KUBECTL)' apply --server-side --force-conflicts -f '$(DIST)/install.yaml'
	$(if $(filter true,$(OPERATOR)),'$(KUBECTL)' delete deployment rpdu2mqtt-operator --namespace '$(NAMESPACE)' --ignore-not-found)

.tools/bin/%:
	@go run ./tools/cmd/bootstrap -strict $*
