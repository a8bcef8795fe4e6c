"""The USB requests of the Lite's microcontroller: registers, serial port and PDI programmer."""

import os
import struct

import usb1

from tests.support.virtual_lite.fpga import Fpga
from tests.support.virtual_lite.stm32 import Stm32
from tests.support.virtual_lite.target import Target

READ_BULK, WRITE_BULK, READ_CONTROL, WRITE_CONTROL = 0x10, 0x11, 0x12, 0x13
FPGA_STATUS, VERSION, SERIAL_DATA, SERIAL_CONTROL, PDI, CDC = 0x15, 0x17, 0x1A, 0x1B, 0x20, 0x31
SERIAL_INIT, SERIAL_RX_COUNT, SERIAL_TX_COUNT = 0x10, 0x14, 0x18
ENTER, LEAVE, ERASE, WRITE, READ, STATUS, GET_BUFFER, SET_BUFFER = 1, 2, 3, 4, 5, 0x20, 0x21, 0x22
EVEN_PARITY = 2
FLASH_AT, SIGNATURE_AT = 0x800000, 0x1000090


class Handle:
    def __init__(self, device):
        self.device, self.rig = device, device.rig
        self.target = (Stm32 if "stm32" in self.rig.setup else Target)(self.rig)
        self.fpga = Fpga(self.rig, self.target)
        self.pdi_buffer, self.pdi_status = bytearray(256), bytes(3)
        self.owner = self.rig.folder / "owner"
        self.owner.write_text(str(os.getpid()))

    def getSerialNumber(self):
        return self.device.serial

    def getProduct(self):
        return self.device.getProduct()

    def claimInterface(self, number):
        """Only on macOS and Windows."""

    def _transfer(self):
        if self.fpga.unplugged:
            raise usb1.USBErrorNoDevice
        if self.owner.read_text() != str(os.getpid()):
            self.rig.log("overlap")  # Linux lets a second process open the device

    def controlWrite(self, _type, request, value, _index, data, timeout):
        self._transfer()
        data = bytes(data)
        if request in (READ_BULK, WRITE_BULK, READ_CONTROL, WRITE_CONTROL):
            _, self.address = struct.unpack_from("<II", data)
            if request == WRITE_CONTROL:
                self.fpga.write(self.address, data[8:])
        elif request == SERIAL_DATA:
            self.fpga.send(data)
        elif request == SERIAL_CONTROL and value & 0xFF == SERIAL_INIT:
            self.target.baud = int.from_bytes(data[:4], "little")
            self.target.has_even_parity = data[5] == EVEN_PARITY
        elif request == PDI:
            self._program(value & 0xFF, value >> 8, data)
        elif request == CDC and self.rig.strikes("old_firmware"):
            raise usb1.USBErrorPipe

    def controlRead(self, _type, request, value, _index, length, timeout):
        self._transfer()
        if request == READ_CONTROL:
            return self.fpga.read(self.address, length)
        if request == SERIAL_DATA:
            return self.target.take(length)
        if request == SERIAL_CONTROL and value & 0xFF == SERIAL_RX_COUNT:
            answer = bytes([self.target.waiting()])
        elif request == SERIAL_CONTROL and value & 0xFF == SERIAL_TX_COUNT:
            answer = bytes([58 if self.rig.strikes("stuck_transmitter") else 0])
        elif request == PDI:
            answer = self.pdi_status if value & 0xFF == STATUS else self.pdi_buffer[value >> 8 :]
        else:
            answer = {FPGA_STATUS: b"\1", VERSION: bytes([0, 65, 0])}.get(request, b"")
        return bytearray(answer[:length].ljust(length, b"\0"))

    def bulkRead(self, _endpoint, length, timeout):
        self._transfer()
        if timeout < 1:  # the package flushing the endpoint
            raise usb1.USBErrorTimeout
        return self.fpga.read(self.address, length)

    def bulkWrite(self, _endpoint, data, timeout):
        self._transfer()
        self.fpga.write(self.address, bytes(data))

    def _program(self, command, offset, data):
        failed = command == ENTER and self.rig.strikes("no_target")
        self.pdi_status = bytes([command, failed, failed])
        if command == SET_BUFFER:
            self.pdi_buffer[offset : offset + len(data)] = data
        elif command == ERASE:
            self.target.erase()
        elif command == WRITE:
            address, length = struct.unpack_from("<IH", data, 2)
            self.target.write_flash(address - FLASH_AT, self.pdi_buffer[:length])
        elif command == READ:
            address, length = struct.unpack_from("<IH", data, 1)
            if address == SIGNATURE_AT:
                found = b"\x1e\x95\x0f" if self.rig.strikes("other_chip") else b"\x1e\x97\x47"
            else:
                found = self.target.flash[address - FLASH_AT :][:length]
            self.pdi_buffer[: len(found)] = found
        elif command == LEAVE:
            self.target.restart()
