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
func (a Address) listen() (listener net.Listener, host string, others []netip.Addr, err error) {
	host, port, err := splitAddress(a.Text)
	if err != nil {
		return nil, "", nil, err
	}
	bound := host
	if ip, _ := netip.ParseAddr(host); host == lanWord || host == "" || ip.IsUnspecified() {
		found := lanAddresses(interfaces(), routedAddress())
		if host == lanWord && len(found) == 0 {
			return nil, "", nil, errors.New("this machine has no address on a local network: connect it to one, or give HOST:PORT")
		}
		found = append(found, netip.MustParseAddr(loopback))
		if host == lanWord {
			bound = found[0].String()
		}
		host = found[0].String()
		others = found[1:max(1, len(found)-1)]
	}
	if port == 0 && a.Port != 0 {
		if listener, err = net.Listen("tcp", net.JoinHostPort(bound, strconv.Itoa(a.Port))); err == nil {
			return listener, host, others, nil
		}
	}
	listener, err = net.Listen("tcp", net.JoinHostPort(bound, strconv.Itoa(port)))
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		err = fmt.Errorf("cannot listen on %s: %w", net.JoinHostPort(bound, strconv.Itoa(port)), cause.Err)
	}
	return listener, host, others, err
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

// A link is one IPv4 address of a network interface.
type link struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

func interfaces() (links []link) {
	all, _ := net.Interfaces() // Without any, there is no local network.
	for _, device := range all {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
				links = append(links, link{name: device.Name, flags: device.Flags, address: prefix.Addr()})
			}
		}
	}
	return links
}

// routedAddress returns this machine's address on its default route. Choosing a route for UDP sends nothing.
func routedAddress() netip.Addr {
	const nowhere = "192.0.2.1:9" // It is set aside for documents.
	route, err := net.Dial("udp4", nowhere)
	if err != nil {
		return netip.Addr{}
	}
	defer route.Close()
	return route.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// lanAddresses returns the private addresses at which a phone might reach this machine, the likeliest first.
// That is the default route's, unless a VPN has taken the route.
func lanAddresses(links []link, routed netip.Addr) (addresses []netip.Addr) {
	links = slices.DeleteFunc(slices.Clone(links), func(l link) bool {
		return l.flags&net.FlagUp == 0 || !l.address.IsPrivate()
	})
	doubt := func(l link) int {
		switch {
		case l.isVirtual():
			return 2
		case l.address == routed:
			return 0
		}
		return 1
	}
	slices.SortStableFunc(links, func(a, b link) int { return doubt(a) - doubt(b) })
	for _, l := range links {
		addresses = append(addresses, l.address)
	}
	return addresses
}

func (l link) isVirtual() bool {
	virtualNames := []string{"docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "zt"}
	isNamedSo := slices.ContainsFunc(virtualNames, func(start string) bool {
		return strings.HasPrefix(strings.ToLower(l.name), start)
	})
	return isNamedSo || l.flags&net.FlagPointToPoint != 0
}
