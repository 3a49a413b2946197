"""Asking the system for the laptop's addresses. It sends nothing, so macOS asks for no permission."""

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from royaltable.phones.addresses import Interface


def interfaces() -> list[Interface]:
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    return [
        Interface(
            each.humanReadableName(),
            entry.ip().toString(),
            wifi=each.type() == kind.Wifi,
            leased=entry.isLifetimeKnown() and not entry.isPermanent(),
            virtual=each.type() == kind.Virtual or bool(each.flags() & flag.IsPointToPoint),
        )
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & flag.IsRunning and not each.flags() & flag.IsLoopBack
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
