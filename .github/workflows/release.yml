name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

# One at a time, so that two releases cannot interleave their moving tags.
concurrency: release

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12 # snmpsim 0.4 needs asyncore, which Python 3.12 has dropped
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined # the package tests mount an overlay
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: mamba-org/setup-micromamba@v3 # the bootstrap fetches etcd and Kubernetes with it
        with:
          init-shell: none
      - run: bash .ci/run

  vulnerabilities:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true # the standard library is checked too, so this must be the Go that builds the release
      - run: go run golang.org/x/vuln/cmd/govulncheck@v1.8.0 ./runtime/cmd/rpdu2mqtt

  publish:
    needs: [test, vulnerabilities]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write # the release
      packages: write # the image and the chart
      id-token: write # keyless signing
    env:
      REGISTRY: ${{ vars.IMAGE_REGISTRY }}
    steps:
      - name: Name the release
        run: |
          if [[ -z $REGISTRY ]]; then
            echo "::error::Set the repository variable IMAGE_REGISTRY to the host of the image registry."
            exit 1
          fi
          if [[ ! $GITHUB_REF_NAME =~ ^v[0-9]+\.[0-9]+\.[0-9]+(-(alpha|beta|rc)(\.?[0-9]+)?)?$ ]]; then
            echo "::error::The tag must look like v3.0.0, or v3.0.0-rc.1 with alpha, beta or rc."
            exit 1
          fi
          prerelease=false
          [[ $GITHUB_REF_NAME != *-* ]] || prerelease=true
          {
            echo "VERSION=${GITHUB_REF_NAME#v}"
            echo "PRERELEASE=$prerelease"
            echo "IMAGE=$REGISTRY/${GITHUB_REPOSITORY,,}"
            echo "CHARTS=oci://$REGISTRY/${GITHUB_REPOSITORY_OWNER,,}/charts"
          } >>"$GITHUB_ENV"

      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache: false # nothing that another run wrote goes into a release

      - name: Build the binaries
        run: |
          mkdir dist
          for platform in linux/amd64 linux/arm64 linux/arm darwin/amd64 darwin/arm64 windows/amd64; do
            export GOOS=${platform%/*} GOARCH=${platform#*/}
            name=rpdu2mqtt_${VERSION}_${GOOS}_$GOARCH
            CGO_ENABLED=0 go build -trimpath -tags timetzdata -o "$RUNNER_TEMP/$name/" \
              -ldflags "-s -w -X github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo.version=$VERSION" \
              ./runtime/cmd/rpdu2mqtt
            cp LICENSE "$RUNNER_TEMP/$name"
            tar -czf "dist/$name.tar.gz" -C "$RUNNER_TEMP" "$name"
          done

      - name: Build the .deb and .rpm files
        run: make packages VERSION="$VERSION"

      - name: Package the chart and the installer
        run: |
          sed -i -E "s|^(  repository:) \"?rpdu2mqtt\"?$|\1 $IMAGE|" charts/rpdu2mqtt/values.yaml
          sed -i -E "s/^(version|appVersion):.*/\1: $VERSION/" charts/rpdu2mqtt/Chart.yaml
          make build-installer IMAGE="$IMAGE"
          .tools/bin/helm package charts/rpdu2mqtt --destination dist
          # Fails if the name was not stamped in.
          .tools/bin/helm template "dist/rpdu2mqtt-$VERSION.tgz" | grep -F "$IMAGE:$VERSION"
          (cd dist && sha256sum -- *.tar.gz *.deb *.rpm *.tgz install.yaml >checksums.txt)

      - uses: docker/setup-buildx-action@v3
      - uses: sigstore/cosign-installer@v4.1.2
      - uses: docker/login-action@v3 # Helm and cosign use this login too
        with:
          registry: ${{ env.REGISTRY }}
          username: ${{ vars.REGISTRY_USERNAME || github.actor }}
          password: ${{ secrets.REGISTRY_PASSWORD || github.token }}
      - id: names
        uses: docker/metadata-action@v5
        with:
          images: ${{ env.IMAGE }}
          # A pre-release gets only its full version: neither major.minor nor latest.
          tags: |
            type=semver,pattern={{version}}
            type=semver,pattern={{major}}.{{minor}}
      - id: image
        uses: docker/build-push-action@v6
        with:
          context: .
          platforms: linux/amd64,linux/arm64,linux/arm/v7
          build-args: VERSION=${{ env.VERSION }}
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
          push: true

      - name: Sign the image and the checksums
        env:
          DIGEST: ${{ steps.image.outputs.digest }}
        run: |
          cosign sign --yes "$IMAGE@$DIGEST"
          cosign sign-blob --yes --bundle dist/checksums.txt.sigstore.json dist/checksums.txt

      - name: Publish the chart and the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          .tools/bin/helm push "dist/rpdu2mqtt-$VERSION.tgz" "$CHARTS"
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes --prerelease="$PRERELEASE"
