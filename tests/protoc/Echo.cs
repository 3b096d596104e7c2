using System.IO;
using System.Net;
using game.net;

/// <summary>Writes the known messages, and then each frame of a file again, decoded and encoded. See samples.h.</summary>
static class Echo
{
    static void PutKnown(BinaryWriter output)
    {
        var user = new P_User { userName = "\u53cc\u5200\U00020000", age = 18, id = 0.5, isVip = true };
        output.Write(new M_User_List_toc { id = -1.5, skillList = new[] { 1, -2 }, userList = new[] { user } }.ToFrame());
        output.Write(new M_Numbers_tos
        {
            bytes = new byte[] { 0, 255 },
            booleans = new[] { false, true },
            shorts = new[] { short.MinValue, short.MaxValue },
            ints = new[] { int.MinValue, int.MaxValue },
            longs = new[] { long.MinValue, long.MaxValue },
            floats = new[] { float.Epsilon, float.MaxValue, float.NegativeInfinity },
            doubles = new[] { double.Epsilon, double.MaxValue, double.PositiveInfinity },
            strings = new[] { "", "a\0b" },
        }.ToFrame());
    }

    static void Main(string[] arguments)
    {
        using (var input = new BinaryReader(File.OpenRead(arguments[0])))
        using (var output = new BinaryWriter(File.Create(arguments[1])))
        {
            PutKnown(output);
            while (input.BaseStream.Position < input.BaseStream.Length)
            {
                int size = IPAddress.NetworkToHostOrder(input.ReadInt32());
                int id = IPAddress.NetworkToHostOrder(input.ReadInt32());
                try
                {
                    Wire.Message message = Sample.Decode(id, input.ReadBytes(size));
                    if (message != null)
                        output.Write(message.ToFrame());
                }
                catch (Wire.MalformedException)
                {
                    output.Write(new byte[8]);
                }
            }
        }
    }
}
