package web

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
)

func TestTheLANAddressIsTheOneThatPhonesReach(t *testing.T) {
	at := netip.MustParseAddr
	links := []interfaceAddress{
		{"lo", net.FlagUp | net.FlagLoopback, at("127.0.0.1")},
		{"docker0", net.FlagUp, at("172.17.0.1")},
		{"corp", net.FlagUp | net.FlagPointToPoint, at("10.8.0.6")},
		{"eth0", net.FlagUp, at("192.168.0.9")},
		{"eth1", 0, at("192.168.5.5")},
		{"wlan0", net.FlagUp, at("192.168.1.23")},
		{"wan", net.FlagUp, at("203.0.113.7")},
	}
	for routed, want := range map[string]string{
		"192.168.1.23": "[192.168.1.23 192.168.0.9 172.17.0.1 10.8.0.6]",
		"10.8.0.6":     "[192.168.0.9 192.168.1.23 172.17.0.1 10.8.0.6]",
	} {
		if got := fmt.Sprint(lanAddresses(links, at(routed))); got != want {
			t.Errorf("routed by %s: got %s, want %s", routed, got, want)
		}
	}
}

func TestBadAddressesAreRefused(t *testing.T) {
	for _, address := range []Address{{Text: "8080"}, {Text: "lan:x"}, {Text: "127.0.0.1:70000"}, {URL: "example.org"}} {
		if site, err := Listen(address); err == nil {
			site.Close(0)
			t.Errorf("%+v is accepted", address)
		}
	}
}
