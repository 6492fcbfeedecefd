package web

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

const (
	lanWord  = "lan"
	loopback = "127.0.0.1"
)

// An Address says where a site listens.
type Address struct {
	Text string // HOST:PORT, "lan", "lan:PORT", or "" for loopback
	URL  string // the public base, where that is not the address
	Port int    // to try first where Text leaves it open, so that old links go on working
}

// listen opens the address. It returns the host for links, and other addresses that might have been meant.
func (a Address) listen() (listener net.Listener, linkHost string, others []netip.Addr, err error) {
	host, port, err := splitAddress(a.Text)
	if err != nil {
		return nil, "", nil, err
	}
	linkHost = host
	if ip, _ := netip.ParseAddr(host); host == lanWord || host == "" || ip.IsUnspecified() {
		found := lanAddresses(interfaceAddresses(), routedAddress())
		linkHost = loopback
		if len(found) > 0 {
			linkHost = found[0].String()
			others = found[1:]
		} else if host == lanWord {
			return nil, "", nil, errors.New("this machine has no address on a local network: connect it to one, or give HOST:PORT")
		}
	}
	if host == lanWord {
		host = linkHost
	}
	if port == 0 && a.Port != 0 {
		if listener, err = listenOn(host, a.Port); err == nil {
			return listener, linkHost, others, nil
		}
	}
	listener, err = listenOn(host, port)
	return listener, linkHost, others, err
}

func listenOn(host string, port int) (net.Listener, error) {
	address := net.JoinHostPort(host, strconv.Itoa(port))
	listener, err := net.Listen("tcp", address)
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, cause.Err)
	}
	return listener, err
}

func splitAddress(text string) (host string, port int, err error) {
	switch strings.ToLower(text) {
	case "":
		return loopback, 0, nil
	case lanWord:
		return lanWord, 0, nil
	}
	host, digits, err := net.SplitHostPort(text)
	number, portErr := strconv.ParseUint(digits, 10, 16)
	if err != nil || portErr != nil {
		return "", 0, fmt.Errorf("got the address %q, want lan, lan:PORT or HOST:PORT, such as 127.0.0.1:8080", text)
	}
	return strings.ToLower(host), int(number), nil
}

// parseBase reads the public base of links.
func parseBase(text string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimRight(text, "/"))
	isWeb := err == nil && (base.Scheme == "http" || base.Scheme == "https") && base.Host != ""
	if !isWeb || base.User != nil || base.RawQuery != "" || base.Fragment != "" {
		return nil, fmt.Errorf("got the URL %q, want one such as https://example.org or https://example.org/bout", text)
	}
	return base, nil
}

// An interfaceAddress is one IPv4 address of a network interface.
type interfaceAddress struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

func interfaceAddresses() (candidates []interfaceAddress) {
	all, _ := net.Interfaces() // Without any, there is no local network.
	for _, device := range all {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
				candidates = append(candidates, interfaceAddress{name: device.Name, flags: device.Flags, address: prefix.Addr()})
			}
		}
	}
	return candidates
}

// routedAddress returns this machine's address on its default route. Choosing a route for UDP sends nothing.
func routedAddress() netip.Addr {
	const nowhere = "192.0.2.1:9" // This address is reserved for documentation.
	route, err := net.Dial("udp4", nowhere)
	if err != nil {
		return netip.Addr{}
	}
	defer route.Close()
	return route.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// lanAddresses returns the private addresses at which a phone might reach this machine, the likeliest first.
// That is the default route's, unless a VPN has taken the route.
func lanAddresses(candidates []interfaceAddress, routed netip.Addr) (addresses []netip.Addr) {
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(c interfaceAddress) bool {
		return c.flags&net.FlagUp == 0 || !c.address.IsPrivate()
	})
	doubt := func(c interfaceAddress) int {
		switch {
		case c.isVirtual():
			return 2
		case c.address == routed:
			return 0
		}
		return 1
	}
	slices.SortStableFunc(candidates, func(a, b interfaceAddress) int { return doubt(a) - doubt(b) })
	for _, c := range candidates {
		addresses = append(addresses, c.address)
	}
	return addresses
}

func (c interfaceAddress) isVirtual() bool {
	virtualNames := []string{"docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "zt"}
	isNamedSo := slices.ContainsFunc(virtualNames, func(start string) bool {
		return strings.HasPrefix(strings.ToLower(c.name), start)
	})
	return isNamedSo || c.flags&net.FlagPointToPoint != 0
}
